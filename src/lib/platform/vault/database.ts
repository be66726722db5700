import localforage from 'localforage';
import { makeKey, seal, unseal, type Sealed } from './cipher';
import { problemOf, StorageError, unlessDamaged } from './errors';
import { entriesIn, manifestOf } from './manifest';
import { clearOverflow, readOverflow, writeOverflow } from './overflow';
import type { Entry } from './records';

const DATABASE_NAME = 'halo';
const KEY_SLOT = 'key';
const MANIFEST_SLOT = 'manifest';
/** Written just after the manifest, so it is the same or, if that write failed, the previous one. */
const SPARE_MANIFEST_SLOT = 'spare-manifest';
const OWN_SLOTS = [KEY_SLOT, MANIFEST_SLOT, SPARE_MANIFEST_SLOT];

/** The encrypted database. Callers hold the vault's Web Lock for as long as they use one. */
export class Database {
  readonly #overflow = readOverflow();

  private constructor(
    private readonly store: LocalForage,
    private readonly key: CryptoKey,
  ) {}

  /** Null when there is none. Looks before it opens, because opening would make one. */
  static async find(): Promise<Database | null> {
    const databases = await indexedDB.databases();
    if (!databases.some(({ name }) => name === DATABASE_NAME)) return null;
    const store = await connect();
    return (await isUnused(store)) ? null : new Database(store, await readKey(store));
  }

  static async create(): Promise<Database> {
    const store = await connect();
    // Safari lists no databases while its connection is lost, and a new key would lock the user out.
    if (!(await isUnused(store))) return new Database(store, await readKey(store));
    clearOverflow();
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
      request.onsuccess = () => resolve(clearOverflow());
      request.onerror = () => reject(request.error);
    });
  }

  /** Every entry, decrypting only those that aren't `known` already. */
  async read(known: readonly Entry[]): Promise<Entry[]> {
    const bySlot = new Map(known.map((entry) => [entry.slot, entry]));
    const listed = await this.readSlot(MANIFEST_SLOT).then(entriesIn).catch(unlessDamaged);
    const entries = listed ?? entriesIn(await this.readSlot(SPARE_MANIFEST_SLOT));
    return Promise.all(
      entries.map(async (entry) => bySlot.get(entry.slot) ?? this.readEntry(entry)),
    );
  }

  async readSlot(slot: string): Promise<unknown> {
    const sealed = this.#overflow.get(slot) ?? (await this.store.getItem<Sealed>(slot));
    if (!sealed) throw new StorageError('damaged');
    return unseal(this.key, slot, sealed);
  }

  /** New slots first and the manifest last, so that a failure at any point leaves `before`. */
  async write(before: readonly Entry[], after: readonly Entry[], isUrgent = false): Promise<void> {
    const written = new Set(before.map((entry) => entry.slot));
    const manifest = manifestOf(after);
    const slots = new Map<string, Sealed>();
    for (const { slot, stored } of after) {
      const sealed = written.has(slot)
        ? this.#overflow.get(slot)
        : await seal(this.key, slot, stored);
      if (sealed) slots.set(slot, sealed);
    }
    slots.set(MANIFEST_SLOT, await seal(this.key, MANIFEST_SLOT, manifest));

    try {
      for (const [slot, sealed] of slots) await this.store.setItem(slot, sealed);
      clearOverflow();
    } catch (error) {
      const addsBulk = after.some(({ bulky, slot }) => bulky && !written.has(slot));
      if (!isUrgent || addsBulk || problemOf(error) !== 'full') throw error;
      writeOverflow(slots);
      await this.store.removeItem(SPARE_MANIFEST_SLOT).catch(() => undefined);
    }

    // The commit stands even if these fail, and the next one makes up for them.
    await this.removeUnused([...written], after).catch(() => undefined);
    const spare = await seal(this.key, SPARE_MANIFEST_SLOT, manifest);
    await this.store.setItem(SPARE_MANIFEST_SLOT, spare).catch(() => undefined);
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

  private async readEntry(entry: Entry): Promise<Entry> {
    if (entry.bulky) return entry;
    const stored = await this.readSlot(entry.slot).catch(unlessDamaged);
    return { ...entry, stored, isDamaged: stored === undefined };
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

/** A first run that was cut short leaves at most a key. Counting is quick, and listing is not. */
async function isUnused(store: LocalForage): Promise<boolean> {
  const count = await store.length();
  return count === 0 || (count === 1 && (await store.key(0)) === KEY_SLOT);
}

async function readKey(store: LocalForage): Promise<CryptoKey> {
  const key = await store.getItem<CryptoKey>(KEY_SLOT);
  if (!key) throw new StorageError('damaged');
  return key;
}
