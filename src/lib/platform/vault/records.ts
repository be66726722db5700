import { fromVersioned, toVersioned, type RecordKind } from './record-kind';

/** One record. An entry never changes: a new value gets a new entry in a new slot. */
export interface Entry {
  kind: string;
  id: string;
  /** Its key in the database. Random, so that it gives nothing away. */
  slot: string;
  bulky: boolean;
  /** The versioned value. A bulky one is only here on its way to the database. */
  stored?: unknown;
}

/** The id of a record that is the only one of its kind. */
const ONLY = '';

const addressOf = (kind: string, id: string): string => `${kind}/${id}`;
const parsedValues = new WeakMap<Entry, unknown>();

function valueOf<T>(kind: RecordKind<T>, entry: Entry): T {
  if (!parsedValues.has(entry)) parsedValues.set(entry, fromVersioned(kind, entry.stored));
  return parsedValues.get(entry) as T;
}

/** The vault's contents at one moment. */
export class Records {
  protected readonly byAddress: Map<string, Entry>;

  constructor(entries: readonly Entry[] = []) {
    this.byAddress = new Map(entries.map((entry) => [addressOf(entry.kind, entry.id), entry]));
  }

  get entries(): Entry[] {
    return [...this.byAddress.values()];
  }

  entry(kind: RecordKind<unknown>, id = ONLY): Entry | undefined {
    return this.byAddress.get(addressOf(kind.name, id));
  }

  get<T>(kind: RecordKind<T>, id = ONLY): T | undefined {
    const entry = this.entry(kind, id);
    return entry && valueOf(kind, entry);
  }

  ids(kind: RecordKind<unknown>): string[] {
    return this.entries.filter((entry) => entry.kind === kind.name).map((entry) => entry.id);
  }

  all<T>(kind: RecordKind<T>): T[] {
    return this.entries
      .filter((entry) => entry.kind === kind.name)
      .map((entry) => valueOf(kind, entry));
  }
}

/** Changes that will be committed together, or not at all. Reads see them at once. */
export class Edit extends Records {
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

  /** Removes the records of every kind that are filed under this id, or under `id/…`. */
  removeAllUnder(id: string): void {
    for (const [address, entry] of this.byAddress) {
      if (entry.id === id || entry.id.startsWith(`${id}/`)) this.byAddress.delete(address);
    }
  }
}
