/** The vault of the release ebe81b4: the kinds that it can hold, and what a profile does hold. */
import { execFileSync } from 'node:child_process';

/** Every kind in that release's own list. */
export function releasedKinds() {
  const source = execFileSync('git', ['show', 'ebe81b4:src/lib/platform/vault/kinds.ts']);
  return [...String(source).matchAll(/^ {2}'?([\w-]+)'?: \{/gm)].map(([, kind]) => kind);
}

/** Runs in the page, and decrypts each record that the manifest lists. */
async function readRecords() {
  const settled = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const database = await settled(indexedDB.open('halo'));
  const read = (slot) => settled(database.transaction('vault').objectStore('vault').get(slot));
  const key = await read('key');

  async function unseal(slot) {
    const { iv, data } = await read(slot);
    const cipher = { name: 'AES-GCM', iv, additionalData: new TextEncoder().encode(slot) };
    return JSON.parse(new TextDecoder().decode(await crypto.subtle.decrypt(cipher, key, data)));
  }

  const records = await navigator.locks.request('halo-vault', async () => {
    const { lists, changes } = (await unseal('manifest')).value;
    const listed = lists.length > 0 ? (await unseal(lists[0])).value : [];
    const latest = new Map([...listed, ...changes].map((one) => [`${one.kind}/${one.id}`, one]));
    const entries = [...latest.values()].filter(({ slot }) => slot !== null);
    return Promise.all(entries.map(async (entry) => ({ ...entry, ...(await unseal(entry.slot)) })));
  });
  database.close();
  return records;
}

export const storedRecords = (page) => page.evaluate(readRecords);
export const storedKinds = async (page) =>
  new Set((await storedRecords(page)).map(({ kind }) => kind));
