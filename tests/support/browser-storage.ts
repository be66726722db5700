/** Gives Node the browser's storage, so that unit tests use the real vault. Import it first. */
import 'fake-indexeddb/auto';
import { afterEach, vi } from 'vitest';

let queue = Promise.resolve();
const channels = [];

vi.stubGlobal('isSecureContext', true);
vi.stubGlobal('navigator', {
  userAgent: '',
  platform: '',
  locks: {
    request(_, work) {
      const result = queue.then(work);
      queue = result.catch(() => undefined);
      return result;
    },
  },
});
vi.stubGlobal(
  'BroadcastChannel',
  class {
    constructor() {
      channels.push(this);
    }
    postMessage(data) {
      for (const other of channels) if (other !== this) other.onmessage?.({ data });
    }
  },
);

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

/** The database as somebody with the browser's tools sees it. */
export const rawDatabase = {
  read: () =>
    withStore(async (store) => {
      const [slots, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(settled));
      return Object.fromEntries(slots.map((slot, index) => [slot, values[index]]));
    }),
  remove: (slot) => withStore((store) => settled(store.delete(slot))),
};

/** Starts each test with no database and no other tabs. */
export function useBrowserStorage() {
  afterEach(async () => {
    channels.length = 0;
    await queue;
    await settled(indexedDB.deleteDatabase('halo'));
  });
}
