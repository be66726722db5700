/** Gives Node the browser's storage, so that unit tests use the real vault. Import it first. */
import 'fake-indexeddb/auto';
import { afterEach, vi } from 'vitest';

let queue = Promise.resolve();
const channels = [];

const localItems = new Map();
vi.stubGlobal('localStorage', {
  getItem: (key) => localItems.get(key) ?? null,
  setItem: (key, value) => localItems.set(key, value),
  removeItem: (key) => localItems.delete(key),
});
vi.stubGlobal('isSecureContext', true);
const page = new EventTarget();
for (const method of ['addEventListener', 'removeEventListener', 'dispatchEvent'])
  vi.stubGlobal(method, page[method].bind(page));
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

/** Starts each test with no database and no other tabs. */
export function useBrowserStorage() {
  afterEach(async () => {
    channels.length = 0;
    // Not imported above, since the vault must load after its stand-ins.
    const { vault } = await import('$lib/platform/vault/vault.svelte');
    await vault.destroy(() => {});
  });
}
