import { useBrowserStorage } from './support/browser-storage';
import { vault } from '$lib/platform/vault/vault.svelte';
import localforage from 'localforage';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

useBrowserStorage();

const RECORDS = JSON.parse(readFileSync('tests/fixtures/vault/records-1.json', 'utf8'));
const modules = import.meta.glob(['/src/lib/**/*.ts', '!**/*.test.ts', '!**/platform/vault/**']);

/** Every kind that the source declares, so that a new one can't go without a fixture. */
async function declaredKinds() {
  const kinds = [];
  for (const [path, load] of Object.entries(modules)) {
    const source = readFileSync(`.${path}`, 'utf8');
    for (const [, name] of source.matchAll(/const (\w+): RecordKind</g)) {
      const kind = (await load())[name];
      expect(kind, `${path} exports ${name}`).toBeDefined();
      kinds.push(kind);
    }
  }
  return kinds;
}

/** Lays the records out as docs/formats.md says, with none of the vault's own code. */
async function plant(records) {
  const store = localforage.createInstance({ name: 'halo', storeName: 'vault' });
  const uses = ['encrypt', 'decrypt'];
  const key = await crypto.subtle.generateKey({ name: 'AES-GCM', length: 256 }, false, uses);
  async function write(slot, json) {
    const iv = crypto.getRandomValues(new Uint8Array(12));
    const cipher = { name: 'AES-GCM', iv, additionalData: Buffer.from(slot) };
    const data = await crypto.subtle.encrypt(cipher, key, Buffer.from(JSON.stringify(json)));
    await store.setItem(slot, { iv, data });
  }
  await store.setItem('key', key);
  const manifest = [];
  for (const { kind, id, bulky = false, version, value } of records) {
    const slot = crypto.randomUUID();
    await write(slot, { version, value });
    manifest.push({ kind, id, slot, bulky });
  }
  await write('manifest', { version: 1, value: manifest });
}

// Finding the kinds compiles most of the app.
it('a version 1 vault opens, and holds a record of every kind', { timeout: 120_000 }, async () => {
  const kinds = await declaredKinds();
  const names = kinds.map(({ name }) => name);
  expect([...new Set(RECORDS.map(({ kind }) => kind))].sort()).toEqual(names.sort());

  await plant(RECORDS);
  await vault.open();
  for (const { kind: name, id, value } of RECORDS) {
    const kind = kinds.find((one) => one.name === name);
    const read = kind.bulky ? await vault.load(kind, id) : vault.records.get(kind, id);
    expect({ [name]: read }).toMatchObject({ [name]: value });
  }
});
