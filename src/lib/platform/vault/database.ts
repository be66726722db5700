import localforage from 'localforage';
import * as v from 'valibot';
import { makeKey, seal, unseal, type Sealed } from './cipher';
import { StorageError } from './errors';
import { fromVersioned, toVersioned, type RecordKind } from './record-kind';
import type { Entry } from './records';

const DATABASE_NAME = 'halo';
const KEY_SLOT = 'key';
const MANIFEST_SLOT = 'manifest';
const OWN_SLOTS = [KEY_SLOT, MANIFEST_SLOT];

/** Names the slots that count. localforage has no transactions, so writing this is the commit. */
const MANIFEST: RecordKind<Entry[]> = {
  name: 'manifest',
  schema: v.array(
    v.object({ kind: v.string(), id: v.string(), slot: v.string(), bulky: v.boolean() }),
  ),
};

/** The encrypted database. Callers hold the vault's Web Lock for as long as they use one. */
export class Database {
  private constructor(
    private readonly store: LocalForage,
    private readonly key: CryptoKey,
  ) {}

  /** Null when there is none. Looks before it opens, because opening would make one. */
  static async find(): Promise<Database | null> {
    const databases = await indexedDB.databases();
    if (!databases.some(({ name }) => name === DATABASE_NAME)) return null;
    const store = await connect();
    // A first run that was cut short leaves at most a key. Counting is quick, and listing is not.
    const count = await store.length();
    if (count === 0 || (count === 1 && (await store.key(0)) === KEY_SLOT)) return null;
    return new Database(store, await readKey(store));
  }

  static async create(): Promise<Database> {
    const store = await connect();
    await store.setItem(KEY_SLOT, await makeKey());
    // Use the key as it comes back: some browsers accept one and then can't return it.
    const database = new Database(store, await readKey(store));
    await database.write([], []);
    return database;
  }

  /** Resolves only once it is really gone. localforage's own `dropInstance` would only warn. */
  static destroy(onblocked: () => void): Promise<void> {
    return new Promise((resolve, reject) => {
      const request = indexedDB.deleteDatabase(DATABASE_NAME);
      request.onblocked = onblocked;
      request.onsuccess = () => resolve();
      request.onerror = () => reject(request.error);
    });
  }

  /** Every entry, decrypting only those that aren't `known` already. */
  async read(known: readonly Entry[]): Promise<Entry[]> {
    const bySlot = new Map(known.map((entry) => [entry.slot, entry]));
    const listed = fromVersioned(MANIFEST, await this.readSlot(MANIFEST_SLOT));
    return Promise.all(
      listed.map(
        async (entry) =>
          bySlot.get(entry.slot) ??
          (entry.bulky ? entry : { ...entry, stored: await this.readSlot(entry.slot) }),
      ),
    );
  }

  async readSlot(slot: string): Promise<unknown> {
    const sealed = await this.store.getItem<Sealed>(slot);
    if (!sealed) throw new StorageError('damaged');
    return unseal(this.key, slot, sealed);
  }

  /** New slots first and the manifest last, so that a failure at any point leaves `before`. */
  async write(before: readonly Entry[], after: readonly Entry[]): Promise<void> {
    const written = new Set(before.map((entry) => entry.slot));
    for (const { slot, stored } of after) {
      if (!written.has(slot)) await this.writeSlot(slot, stored);
    }
    await this.writeSlot(MANIFEST_SLOT, toVersioned(MANIFEST, [...after]));
    // The commit stands even if this fails, and the next one sweeps.
    await this.removeUnused([...written], after).catch(() => undefined);
  }

  /** Deletes what a failed write or a closed tab left behind, which may be what filled the disk. */
  async sweep(entries: readonly Entry[]): Promise<void> {
    const isTidy = (await this.store.length()) === entries.length + OWN_SLOTS.length;
    if (!isTidy) await this.removeUnused(await this.store.keys(), entries);
  }

  private async removeUnused(slots: readonly string[], entries: readonly Entry[]): Promise<void> {
    const used = new Set([...OWN_SLOTS, ...entries.map((entry) => entry.slot)]);
    const unused = slots.filter((slot) => !used.has(slot));
    await Promise.all(unused.map((slot) => this.store.removeItem(slot)));
  }

  private async writeSlot(slot: string, value: unknown): Promise<void> {
    await this.store.setItem(slot, await seal(this.key, slot, value));
  }
}

let connection: LocalForage | undefined;

async function connect(): Promise<LocalForage> {
  // IndexedDB only: the localStorage driver can't hold a key.
  const store = (connection ??= localforage.createInstance({
    name: DATABASE_NAME,
    storeName: 'vault',
    driver: localforage.INDEXEDDB,
  }));
  // localforage remembers an open that failed, and tries again only when it is given a driver.
  await store.ready().catch(() => store.setDriver(localforage.INDEXEDDB));
  return store;
}

async function readKey(store: LocalForage): Promise<CryptoKey> {
  const key = await store.getItem<CryptoKey>(KEY_SLOT);
  if (!key) throw new StorageError('damaged');
  return key;
}
