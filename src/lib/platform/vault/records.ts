import * as v from 'valibot';
import { ignoreDamage } from './errors';
import { rulesOf } from './kinds';
import { fromVersioned, toVersioned, VersionedSchema, type RecordKind } from './record-kind';

/** One record. An entry never changes: a new value gets a new entry in a new slot. */
export interface Entry {
  kind: string;
  id: string;
  /** Its key in the database. Random, so that it gives nothing away. */
  slot: string;
  bulky: boolean;
  /** Whose record it is, for kinds that have a name. */
  name?: string;
  /** The versioned value. A bulky one is only here on its way to the database. */
  stored?: unknown;
  /** Its slot is missing or can't be decrypted. */
  isDamaged?: boolean;
}

/** The id of a record that is the only one of its kind. */
const ONLY = '';

/** An entry that was put, or with no slot, removed. */
export type Change = Entry | { kind: string; id: string; slot: null };

/**
 * The entries of one kind, by id. Successive `Records` share this map for every kind that hasn't
 * changed.
 */
type EntriesOfKind = Map<string, Entry>;

const NO_ENTRIES: EntriesOfKind = new Map();

/** Whether an entry is still to be read, as those of `isReadLater` kinds are at first. */
export const isUnread = ({ bulky, stored, isDamaged }: Entry): boolean =>
  !bulky && stored === undefined && !isDamaged;

const parsedValues = new WeakMap<Entry, unknown>();

/**
 * An entry's parsed value. It is undefined for a damaged record, and for one that is still to be
 * read.
 */
function valueOf<T>(kind: RecordKind<T>, entry: Entry): T | undefined {
  if (entry.stored !== undefined && !parsedValues.has(entry)) {
    try {
      parsedValues.set(entry, fromVersioned(kind, entry.stored));
    } catch (error) {
      parsedValues.set(entry, ignoreDamage(error));
    }
  }
  return parsedValues.get(entry) as T | undefined;
}

/** An entry's value, for code that doesn't know its kind. It is migrated if anything has read it. */
export function anyValueOf(entry: Entry): unknown {
  return parsedValues.get(entry) ?? (v.is(VersionedSchema, entry.stored) && entry.stored.value);
}

function isReadable(kind: RecordKind<unknown>, entry: Entry): boolean {
  return entry.bulky ? !entry.isDamaged : valueOf(kind, entry) !== undefined;
}

const valuesByKind = new WeakMap<EntriesOfKind, readonly unknown[]>();

/** The vault's contents at one moment. A damaged record is set aside: only `damaged` shows it. */
export class Records {
  protected readonly byKind: Map<string, EntriesOfKind>;

  constructor(source: readonly Entry[] | Records = []) {
    this.byKind = new Map(source instanceof Records ? source.byKind : []);
    for (const entry of source instanceof Records ? [] : source) {
      const ofKind = this.byKind.get(entry.kind) ?? new Map<string, Entry>();
      this.byKind.set(entry.kind, ofKind.set(entry.id, entry));
    }
  }

  get entries(): Entry[] {
    return [...this.byKind.values()].flatMap((ofKind) => [...ofKind.values()]);
  }

  /** The entry at an address, whether or not it is readable. */
  entryAt({ kind, id }: Pick<Entry, 'kind' | 'id'>): Entry | undefined {
    return this.byKind.get(kind)?.get(id);
  }

  entry(kind: RecordKind<unknown>, id = ONLY): Entry | undefined {
    const entry = this.entryAt({ kind: kind.name, id });
    return entry && isReadable(kind, entry) ? entry : undefined;
  }

  get<T>(kind: RecordKind<T>, id = ONLY): T | undefined {
    const entry = this.entry(kind, id);
    return entry && valueOf(kind, entry);
  }

  ids(kind: RecordKind<unknown>): string[] {
    return [...this.#entriesOf(kind).values()].flatMap((entry) =>
      isReadable(kind, entry) ? [entry.id] : [],
    );
  }

  /**
   * Every readable record of a kind. The same array is returned until a record of this kind
   * changes, so that what is made from it can be cached.
   */
  all<T>(kind: RecordKind<T>): readonly T[] {
    const ofKind = this.#entriesOf(kind);
    const values =
      valuesByKind.get(ofKind) ??
      [...ofKind.values()]
        .map((entry) => valueOf(kind, entry))
        .filter((value) => value !== undefined);
    valuesByKind.set(ofKind, values);
    return values as readonly T[];
  }

  /**
   * The damaged entries of a kind. A bulky record is known to be damaged only once something has
   * tried to load it.
   */
  damaged(kind: RecordKind<unknown>): Entry[] {
    return [...this.#entriesOf(kind).values()].filter(
      (entry) => !isUnread(entry) && !isReadable(kind, entry),
    );
  }

  with(changes: Iterable<Change>): Records {
    const edit = new Edit(this);
    for (const change of changes) edit.apply(change);
    return new Records(edit);
  }

  #entriesOf({ name }: RecordKind<unknown>): EntriesOfKind {
    return this.byKind.get(name) ?? NO_ENTRIES;
  }
}

/** Changes that will be committed together, or not at all. Reads see them at once. */
export class Edit extends Records {
  /**
   * Whether the edit removes somebody or records a No, and so must be stored even when the disk is
   * full.
   */
  isUrgent = false;
  readonly #changes = new Map<string, Change>();
  readonly #copied = new Set<string>();

  get changes(): Change[] {
    return [...this.#changes.values()];
  }

  apply(change: Change): void {
    const { kind, id } = change;
    const shared = this.byKind.get(kind);
    const ofKind = shared && this.#copied.has(kind) ? shared : new Map(shared);
    this.byKind.set(kind, ofKind);
    this.#copied.add(kind);
    valuesByKind.delete(ofKind);
    if (change.slot === null) ofKind.delete(id);
    else ofKind.set(id, change);
    this.#changes.set(addressOf(change), change);
  }

  put<T>(kind: RecordKind<T>, value: T, id = ONLY): void {
    const stored = toVersioned(kind, value);
    this.apply({
      kind: kind.name,
      id,
      slot: crypto.randomUUID(),
      bulky: kind.bulky ?? false,
      stored,
    });
  }

  remove({ name: kind }: RecordKind<unknown>, id = ONLY): void {
    if (this.entryAt({ kind, id })) this.apply({ kind, id, slot: null });
  }

  /**
   * Removes what is filed under these ids or under `id/…`, except what kinds.ts lets outlive a
   * removal.
   */
  removeAllUnder(...ids: string[]): void {
    const removed = new Set(ids);
    const isUnder = (id: string): boolean =>
      removed.has(id) || (id.includes('/') && isUnder(id.slice(0, id.lastIndexOf('/'))));
    this.isUrgent ||= ids.length > 0;
    for (const entry of this.entries.filter(({ id }) => isUnder(id))) {
      this.apply(whatOutlivesRemoval(entry) ?? { kind: entry.kind, id: entry.id, slot: null });
    }
  }
}

export const addressOf = ({ kind, id }: Change): string => `${kind}/${id}`;

function whatOutlivesRemoval(entry: Entry): Entry | undefined {
  const fields = rulesOf(entry.kind).outlivesRemoval;
  if (!fields || !v.is(VersionedSchema, entry.stored)) return undefined;
  if (fields === 'whole') return entry;
  const kept = Object.entries(entry.stored.value ?? {}).filter(([field]) => fields.includes(field));
  const stored = { version: entry.stored.version, value: Object.fromEntries(kept) };
  return { ...entry, slot: crypto.randomUUID(), stored };
}
