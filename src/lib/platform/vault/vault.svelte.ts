import { Database } from './database';
import { problemOf, StorageError, unlessDamaged, type StorageProblem } from './errors';
import { fromVersioned, type RecordKind } from './record-kind';
import { Edit, Records, type Entry } from './records';

export type VaultStatus =
  | { state: 'opening' }
  /** Nothing is stored: a first run, or after a wipe. */
  | { state: 'absent' }
  | { state: 'open' }
  | { state: 'failed'; problem: StorageProblem };

/** Names both the lock that tabs take in turn and the channel on which they announce commits. */
const SHARED_NAME = 'halo-vault';

/** Everything that Halo keeps, as reactive state that follows other tabs. */
export class Vault {
  status = $state.raw<VaultStatus>({ state: 'opening' });
  records = $state.raw(new Records());
  #tabs: BroadcastChannel | undefined;

  /** Reads what is stored, and stores nothing. A failure shows in `status`; call again to retry. */
  async open(): Promise<void> {
    this.#tabs ??= new BroadcastChannel(SHARED_NAME);
    this.#tabs.onmessage = ({ data }) => {
      if (data === 'wiped') this.#forget();
      void this.open();
    };
    try {
      await this.#exclusively(() => this.#refresh());
    } catch (error) {
      const problem = problemOf(error);
      // What is on screen is still right, and may hold typing.
      if (this.status.state !== 'open' || problem !== 'unavailable')
        this.status = { state: 'failed', problem };
    }
  }

  /** Makes the vault, unless there is one. This is the first thing that Halo ever stores. */
  create(): Promise<void> {
    return this.#exclusively(async () => {
      if (await this.#refresh()) return;
      await Database.create();
      await this.#refresh();
      this.#tabs?.postMessage('changed');
    });
  }

  /** Puts an empty vault in the place of one that can't be opened. */
  startAfresh(): Promise<void> {
    return this.#exclusively(async () => {
      await Database.destroy(() => undefined);
      await Database.create();
      await this.#refresh();
      this.#tabs?.postMessage('changed');
    });
  }

  /** Runs `change` on the newest records, and stores all that it did or none of it. */
  commit<Result>(change: (edit: Edit) => Result): Promise<Result> {
    return this.#exclusively(async () => {
      const database = await this.#current();
      const before = this.records.entries;
      const edit = new Edit(before);
      const result = change(edit);
      await database.sweep(before);
      await database.write(before, edit.entries, edit.isUrgent);
      this.records = new Records(edit.entries.map(withoutBulk));
      this.#tabs?.postMessage('changed');
      return result;
    });
  }

  /** Reads a bulky record. One that turns out to be damaged is set aside, and gives undefined. */
  load<T>(kind: RecordKind<T>, id: string): Promise<T | undefined> {
    const readFrom = async (database: Database): Promise<T | undefined> => {
      const entry = this.records.entry(kind, id);
      return entry && fromVersioned(kind, await database.readSlot(entry.slot));
    };
    return this.#exclusively(async () => {
      const database = await Database.find();
      // A slot never changes, so the manifest matters only if another tab has just moved the record.
      const known = database && (await readFrom(database).catch(() => undefined));
      if (known) return known;
      const value = await readFrom(await this.#current()).catch(unlessDamaged);
      if (value === undefined) this.#setAside(this.records.entry(kind, id));
      return value;
    });
  }

  /** Deletes the database. Other tabs find it gone, and can write nothing back. */
  destroy(onblocked: () => void): Promise<void> {
    return this.#exclusively(async () => {
      await Database.destroy(onblocked);
      this.#forget();
      this.#tabs?.postMessage('wiped');
    });
  }

  #forget(): void {
    this.records = new Records();
    this.status = { state: 'absent' };
  }

  #setAside(damaged: Entry | undefined): void {
    if (!damaged) return;
    const marked = (entry: Entry): Entry =>
      entry === damaged ? { ...entry, isDamaged: true } : entry;
    this.records = new Records(this.records.entries.map(marked));
  }

  async #current(): Promise<Database> {
    const database = await this.#refresh();
    if (!database) throw new StorageError('gone');
    return database;
  }

  async #refresh(): Promise<Database | null> {
    const database = await Database.find();
    // Safari lists no databases while its connection is lost. A real wipe is announced.
    if (!database && this.status.state === 'open') throw new StorageError('unavailable');
    const known = this.records.entries;
    const entries = (await database?.read(known)) ?? [];
    const same = entries.length === known.length && entries.every((entry, i) => entry === known[i]);
    if (!same) this.records = new Records(entries);
    this.status = { state: database ? 'open' : 'absent' };
    return database;
  }

  async #exclusively<Result>(work: () => Promise<Result>): Promise<Result> {
    if (!isSecureContext) throw new StorageError('insecure');
    return navigator.locks.request(SHARED_NAME, work);
  }
}

function withoutBulk(entry: Entry): Entry {
  return entry.bulky ? { ...entry, stored: undefined } : entry;
}

export const vault = new Vault();
