/**
 * Stores records as docs/formats.md lays them out, with none of the vault's own code. It names
 * nothing outside itself, so that Playwright can send it to a page.
 */
export async function plant(records) {
  const uses = ['encrypt', 'decrypt'];
  const key = await crypto.subtle.generateKey({ name: 'AES-GCM', length: 256 }, false, uses);
  const bytes = new TextEncoder();
  const slots = new Map([['key', key]]);
  async function seal(slot, json) {
    const iv = crypto.getRandomValues(new Uint8Array(12));
    const cipher = { name: 'AES-GCM', iv, additionalData: bytes.encode(slot) };
    slots.set(slot, {
      iv,
      data: await crypto.subtle.encrypt(cipher, key, bytes.encode(JSON.stringify(json))),
    });
  }

  const manifest = [];
  for (const { kind, id = '', bulky = false, version = 1, value, name } of records) {
    const slot = crypto.randomUUID();
    await seal(slot, { version, value });
    manifest.push({ kind, id, slot, bulky, name });
  }
  await seal(
    'manifest',
    manifest.some(({ name }) => name)
      ? { version: 2, value: { lists: [], changes: manifest } }
      : { version: 1, value: manifest },
  );

  // The version that localforage leaves a new database at.
  const opening = indexedDB.open('halo', 2);
  opening.onupgradeneeded = () => opening.result.createObjectStore('vault');
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const writing = opening.result.transaction('vault', 'readwrite');
  for (const [slot, value] of slots) writing.objectStore('vault').put(value, slot);
  await new Promise((resolve) => (writing.oncomplete = resolve));
  opening.result.close();
}
