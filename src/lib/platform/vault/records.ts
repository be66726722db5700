import * as v from 'valibot';
import { unlessDamaged } from './errors';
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

const addressOf = (kind: string, id: string): string => `${kind}/${id}`;

const parsedValues = new WeakMap<Entry, unknown>();

/** Undefined for a damaged record. */
function valueOf<T>(kind: RecordKind<T>, entry: Entry): T | undefined {
  if (!parsedValues.has(entry)) {
    try {
      parsedValues.set(entry, fromVersioned(kind, entry.stored));
    } catch (error) {
      parsedValues.set(entry, unlessDamaged(error));
    }
  }
  return parsedValues.get(entry) as T | undefined;
}

function isReadable(kind: RecordKind<unknown>, entry: Entry): boolean {
  return entry.bulky ? !entry.isDamaged : valueOf(kind, entry) !== undefined;
}

/** The vault's contents at one moment. A damaged record is set aside: only `damaged` shows it. */
export class Records {
  protected readonly byAddress: Map<string, Entry>;

  constructor(entries: readonly Entry[] = []) {
    this.byAddress = new Map(entries.map((entry) => [addressOf(entry.kind, entry.id), entry]));
  }

  get entries(): Entry[] {
    return [...this.byAddress.values()];
  }

  entry(kind: RecordKind<unknown>, id = ONLY): Entry | undefined {
    const entry = this.byAddress.get(addressOf(kind.name, id));
    return entry && isReadable(kind, entry) ? entry : undefined;
  }

  get<T>(kind: RecordKind<T>, id = ONLY): T | undefined {
    const entry = this.entry(kind, id);
    return entry && valueOf(kind, entry);
  }

  ids(kind: RecordKind<unknown>): string[] {
    return this.#ofKind(kind).flatMap((entry) => (isReadable(kind, entry) ? [entry.id] : []));
  }

  all<T>(kind: RecordKind<T>): T[] {
    return this.#ofKind(kind)
      .map((entry) => valueOf(kind, entry))
      .filter((value) => value !== undefined);
  }

  /** A bulky record is known to be damaged only once something has tried to load it. */
  damaged(kind: RecordKind<unknown>): Entry[] {
    return this.#ofKind(kind).filter((entry) => !isReadable(kind, entry));
  }

  #ofKind({ name }: RecordKind<unknown>): Entry[] {
    return this.entries.filter(({ kind }) => kind === name);
  }
}

/** Changes that will be committed together, or not at all. Reads see them at once. */
export class Edit extends Records {
  /** It removes somebody or records a No, and so must be stored even when the disk is full. */
  isUrgent = false;

  put<T>(kind: RecordKind<T>, value: T, id = ONLY): void {
    this.byAddress.set(addressOf(kind.name, id), {
      kind: kind.name,
      id,
      slot: crypto.randomUUID(),
      bulky: kind.bulky ?? false,
      stored: toVersioned(kind, value),
    });
  }

  remove(kind: RecordKind<unknown>, id = ONLY): void {
    this.byAddress.delete(addressOf(kind.name, id));
  }

  /** Removes what is filed under this id or under `id/…`, but for what kinds.ts lets stay. */
  removeAllUnder(id: string): void {
    this.isUrgent = true;
    for (const [address, entry] of this.byAddress) {
      if (entry.id !== id && !entry.id.startsWith(`${id}/`)) continue;
      const left = whatOutlivesRemoval(entry);
      if (left) this.byAddress.set(address, left);
      else this.byAddress.delete(address);
    }
  }
}

function whatOutlivesRemoval(entry: Entry): Entry | undefined {
  const fields = rulesOf(entry.kind).outlivesRemoval;
  if (!fields || !v.is(VersionedSchema, entry.stored)) return undefined;
  if (fields === 'whole') return entry;
  const kept = Object.entries(entry.stored.value ?? {}).filter(([field]) => fields.includes(field));
  const stored = { version: entry.stored.version, value: Object.fromEntries(kept) };
  return { ...entry, slot: crypto.randomUUID(), stored };
}
