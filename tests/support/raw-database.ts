/** The database as somebody with the browser's tools sees it. */
const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function withStore(use) {
  const database = await settled(indexedDB.open('halo'));
  const result = await use(database.transaction('vault', 'readwrite').objectStore('vault'));
  database.close();
  return result;
}

export const rawDatabase = {
  read: () =>
    withStore(async (store) => {
      const [slots, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(settled));
      return Object.fromEntries(slots.map((slot, index) => [slot, values[index]]));
    }),
  remove: (slot) => withStore((store) => settled(store.delete(slot))),
  /** Flips one bit, so that it no longer decrypts. */
  damage: (slot) =>
    withStore(async (store) => {
      const sealed = await settled(store.get(slot));
      new Uint8Array(sealed.data)[0] ^= 1;
      await settled(store.put(sealed, slot));
    }),
};
