import { makeKey, seal, unseal, type Sealed } from './cipher';
import { problemOf, StorageError, ignoreDamage } from './errors';
import { LIST, MANIFEST, merged, named, type VaultManifest } from './manifest';
import { clearOverflow, readOverflow, writeOverflow } from './overflow';
import { fromVersioned, toVersioned, type Format } from './record-kind';
import { Edit, Records, type Entry } from './records';
import type { Slots } from './slots';

const KEY_SLOT = 'key';
const MANIFEST_SLOT = 'manifest';
/**
 * The slot of a spare copy of the manifest. It is written just after the manifest, so it is the
 * same or, if that write failed, the previous one.
 */
const SPARE_MANIFEST_SLOT = 'spare-manifest';
const OWN_SLOTS = [KEY_SLOT, MANIFEST_SLOT, SPARE_MANIFEST_SLOT];

/**
 * The most changes that the manifest holds before they go into a new list. More would slow each
 * commit, and fewer would rewrite the list more often.
 */
const MOST_CHANGES = 64;

/** What the database holds at one moment. */
export interface Stored {
  manifest: VaultManifest;
  records: Records;
}

export const NOTHING_STORED: Stored = {
  manifest: { lists: [], changes: [] },
  records: new Records(),
};

/** The encrypted database. Callers hold the vault's Web Lock for as long as they use one. */
export class Database {
  readonly #overflow = readOverflow();

  private constructor(
    private readonly store: Slots,
    private readonly key: CryptoKey,
  ) {}

  /** Opens the database, or returns null when there is none. */
  static async find(store: Slots): Promise<Database | null> {
    if (!(await store.exist()) || (await isUnused(store))) return null;
    return new Database(store, await readKey(store));
  }

  static async create(store: Slots): Promise<Database> {
    await store.make();
    // Safari lists no databases while its connection is lost, and a new key would lock the user
    // out.
    if (!(await isUnused(store))) return new Database(store, await readKey(store));
    clearOverflow();
    await store.put(KEY_SLOT, await makeKey());
    // Use the key as it comes back: some browsers accept one and then can't return it.
    const database = new Database(store, await readKey(store));
    await database.write(NOTHING_STORED, new Edit());
    return database;
  }

  static async destroy(store: Slots, onblocked: () => void): Promise<void> {
    await store.destroy(onblocked);
    clearOverflow();
  }

  /** Reads the manifest, or its spare copy if the manifest is damaged. */
  async readManifest(): Promise<VaultManifest> {
    return this.readAnyCopy(MANIFEST, [MANIFEST_SLOT, SPARE_MANIFEST_SLOT]);
  }

  async readList({ lists }: VaultManifest): Promise<Entry[]> {
    return lists.length > 0 ? this.readAnyCopy(LIST, lists) : [];
  }

  /** Each entry with its value, or marked as damaged. */
  async readEntries(entries: readonly Entry[]): Promise<Entry[]> {
    const sealed = await this.store.getEach<Sealed>(entries.map(({ slot }) => slot));
    return Promise.all(
      entries.map(async (entry, at) => {
        const stored = await sealed[at]
          ?.then((one) => this.unsealSlot(entry.slot, one))
          .catch(ignoreDamage);
        return { ...entry, stored, isDamaged: stored === undefined };
      }),
    );
  }

  async readSlot(slot: string): Promise<unknown> {
    return this.unsealSlot(slot, await this.store.get<Sealed>(slot));
  }

  /**
   * Commits an edit. It writes the new slots first and the manifest last, so that a failure at any
   * point leaves `before` intact.
   */
  async write(before: Stored, edit: Edit): Promise<VaultManifest> {
    const replaced = new Set(
      edit.changes.flatMap((change) => before.records.entryAt(change)?.slot ?? []),
    );
    const put = edit.changes.filter((change) => change.slot !== null);
    const values = new Map(
      put.filter(({ slot }) => !replaced.has(slot)).map(({ slot, stored }) => [slot, stored]),
    );
    const addsBulk = put.some(({ bulky, slot }) => bulky && values.has(slot));

    let manifest: VaultManifest = {
      lists: before.manifest.lists,
      changes: merged(before.manifest.changes, edit.changes.map(named)),
    };
    // A removal also writes a new list, because the old one names whoever is being removed. So does
    // a manifest with no list yet, such as version 1's, which has no names.
    if (edit.isUrgent || manifest.changes.length > MOST_CHANGES || manifest.lists.length === 0) {
      const list = toVersioned(LIST, edit.entries.map(named));
      for (const slot of manifest.lists) replaced.add(slot);
      manifest = { lists: [crypto.randomUUID(), crypto.randomUUID()], changes: [] };
      for (const slot of manifest.lists) values.set(slot, list);
    }
    for (const { slot } of put) replaced.delete(slot);

    const versioned = toVersioned(MANIFEST, manifest);
    const waiting = [...this.#overflow].filter(
      ([slot]) => slot !== MANIFEST_SLOT && !replaced.has(slot),
    );
    const sealed = await Promise.all(
      [...values].map(async ([slot, value]) => [slot, await seal(this.key, slot, value)] as const),
    );
    const slots = [...waiting, ...sealed];
    const commit = await seal(this.key, MANIFEST_SLOT, versioned);
    try {
      await this.store.putEach(slots);
      await this.store.put(MANIFEST_SLOT, commit);
      clearOverflow();
    } catch (error) {
      if (!edit.isUrgent || addsBulk || problemOf(error) !== 'full') throw error;
      writeOverflow(new Map([...slots, [MANIFEST_SLOT, commit]]));
      replaced.add(SPARE_MANIFEST_SLOT);
    }

    // The commit stands even if these fail, and a later one makes up for them.
    const spare = await seal(this.key, SPARE_MANIFEST_SLOT, versioned);
    await this.store.put(SPARE_MANIFEST_SLOT, spare).catch(() => undefined);
    await this.store.deleteEach([...replaced]).catch(() => undefined);
    return manifest;
  }

  /** Deletes what a failed write or a closed tab left behind, which may be what filled the disk. */
  async sweep({ manifest, records }: Stored): Promise<void> {
    const used = new Set([
      ...OWN_SLOTS,
      ...manifest.lists,
      ...records.entries.map(({ slot }) => slot),
    ]);
    const unused = (await this.store.names()).filter((slot) => !used.has(slot));
    await this.store.deleteEach(unused);
  }

  private async unsealSlot(slot: string, stored: Sealed | undefined): Promise<unknown> {
    const sealed = this.#overflow.get(slot) ?? stored;
    if (!sealed) throw new StorageError('damaged');
    return unseal(this.key, slot, sealed);
  }

  private async readAnyCopy<T>(format: Format<T>, slots: readonly string[]): Promise<T> {
    for (const slot of slots) {
      const value = await this.readSlot(slot)
        .then((stored) => fromVersioned(format, stored))
        .catch(ignoreDamage);
      if (value) return value;
    }
    throw new StorageError('damaged');
  }
}

/** Whether nothing has been stored yet. A first run that was cut short leaves at most a key. */
async function isUnused(store: Slots): Promise<boolean> {
  if (await store.get(MANIFEST_SLOT)) return false;
  return (await store.names()).every((slot) => slot === KEY_SLOT);
}

async function readKey(store: Slots): Promise<CryptoKey> {
  const key = await store.get<CryptoKey>(KEY_SLOT);
  if (!key) throw new StorageError('damaged');
  return key;
}
