import { Database, NOTHING_STORED } from './database';
import { problemOf, StorageError, ignoreDamage, type StorageProblem } from './errors';
import { bulkReplacedBy, recordHistory } from './history';
import { rulesOf } from './kinds';
import { merged } from './manifest';
import { fromVersioned, type RecordKind } from './record-kind';
import { Edit, isUnread, Records, type Change, type Entry } from './records';
import { SharedCommit } from './shared-commit';
import { Slots } from './slots';

export type VaultStatus =
  | { state: 'opening' }
  /** Nothing is stored: a first run, or after a wipe. */
  | { state: 'absent' }
  | { state: 'open' }
  | { state: 'failed'; problem: StorageProblem };

type EntryTest = (entry: Entry) => boolean;

/** Names both the lock that tabs take in turn and the channel on which they announce commits. */
const SHARED_NAME = 'halo-vault';

/** Everything that Halo keeps, as reactive state that follows other tabs. */
export class Vault {
  status = $state.raw<VaultStatus>({ state: 'opening' });
  records = $state.raw(new Records());
  /** Whether the `isReadLater` records have been read too. Until then they seem not to be there. */
  isFullyRead = $state(false);
  #manifest = NOTHING_STORED.manifest;
  /**
   * Whether the database is known to hold no stray slots. Only a failed or broken-off commit leaves
   * any to sweep.
   */
  #isSwept = false;
  #readingRest: Promise<void> | undefined;
  /** The commit that `commitLatest` last asked for, as long as it is the last in the queue. */
  #shared: SharedCommit | undefined;
  #tabs: BroadcastChannel | undefined;

  /** Reads what is stored, and stores nothing. A failure shows in `status`; call again to retry. */
  async open(): Promise<void> {
    this.#tabs ??= new BroadcastChannel(SHARED_NAME);
    this.#tabs.onmessage = ({ data }) => {
      if (data === 'wiped') this.#forget();
      void this.open();
    };
    try {
      await this.#exclusively((slots) => this.#refresh(slots));
      if (this.status.state === 'open' && !this.isFullyRead) await this.#readRest();
    } catch (error) {
      const problem = problemOf(error);
      if (problem === 'gone') return;
      // What is on screen is still right, and may hold typing.
      if (!this.isFullyRead || problem !== 'unavailable')
        this.status = { state: 'failed', problem };
    }
  }

  /** Makes the vault, unless there is one. This is the first thing that Halo ever stores. */
  create(): Promise<void> {
    return this.#exclusively(async (slots) => {
      if (await this.#refresh(slots)) return;
      await Database.create(slots);
      await this.#refresh(slots);
      this.#tabs?.postMessage('changed');
    });
  }

  /** Puts an empty vault in the place of one that can't be opened. */
  startAfresh(): Promise<void> {
    return this.#exclusively(async (slots) => {
      await Database.destroy(slots, () => undefined);
      this.#manifest = NOTHING_STORED.manifest;
      await Database.create(slots);
      await this.#refresh(slots);
      this.#tabs?.postMessage('changed');
    });
  }

  /**
   * Runs `change` on the newest records, and stores all that it did, with its history, or none of
   * it. Of the bulky records, it can read those that `needsBulk` picks.
   */
  commit<Result>(change: (edit: Edit) => Result, needsBulk?: EntryTest): Promise<Result> {
    return this.#exclusively(async (slots) => {
      const database = await this.#current(slots);
      await this.#readUnread(database);
      const before = { manifest: this.#manifest, records: this.records };
      const known = needsBulk ? await this.#withBulk(database, needsBulk) : before.records;
      const edit = new Edit(known);
      const result = change(edit);
      recordHistory(known.with(await database.readEntries(bulkReplacedBy(known, edit))), edit);
      if (!this.#isSwept) await database.sweep(before);
      this.#isSwept = false;
      this.#manifest = await database.write(before, edit);
      this.#isSwept = true;
      this.records = before.records.with(edit.changes.map(withoutBulk));
      this.#tabs?.postMessage('changed');
      return result;
    });
  }

  /**
   * Commits a change that comes with every keystroke. While it waits for its turn, a later change
   * to the same `field` takes its place, and one to another field shares its commit. So a slow
   * phone is at most two commits behind the typing. A change never overtakes a `commit`.
   */
  commitLatest(field: string | object, change: (edit: Edit) => void): Promise<void> {
    if (!this.#shared?.isOpen) this.#shared = new SharedCommit((all) => this.commit(all));
    return this.#shared.add(field, change);
  }

  /** The records, with the values of those bulky ones that `needsBulk` picks. */
  readWith(needsBulk: EntryTest): Promise<Records> {
    return this.#exclusively(async (slots) =>
      this.#withBulk(await this.#current(slots), needsBulk),
    );
  }

  /** Reads a bulky record. One that turns out to be damaged is set aside, and gives undefined. */
  load<T>(kind: RecordKind<T>, id: string): Promise<T | undefined> {
    const readFrom = async (database: Database): Promise<T | undefined> => {
      const entry = this.records.entry(kind, id);
      return entry && fromVersioned(kind, await database.readSlot(entry.slot));
    };
    return this.#exclusively(async (slots) => {
      const database = await Database.find(slots);
      // A slot never changes, so the manifest matters only if another tab has just moved the
      // record.
      const known = database && (await readFrom(database).catch(() => undefined));
      if (known) return known;
      const value = await readFrom(await this.#current(slots)).catch(ignoreDamage);
      if (value === undefined) this.#setAside(this.records.entry(kind, id));
      return value;
    });
  }

  /** Deletes the database. Other tabs find it gone, and can write nothing back. */
  destroy(onblocked: () => void): Promise<void> {
    return this.#exclusively(async (slots) => {
      await Database.destroy(slots, onblocked);
      this.#forget();
      this.#tabs?.postMessage('wiped');
    });
  }

  async #withBulk(database: Database, needsBulk: EntryTest): Promise<Records> {
    const wanted = this.records.entries.filter((entry) => entry.bulky && needsBulk(entry));
    return this.records.with(await database.readEntries(wanted));
  }

  #forget(): void {
    this.#manifest = NOTHING_STORED.manifest;
    this.records = NOTHING_STORED.records;
    this.isFullyRead = false;
    this.status = { state: 'absent' };
  }

  #setAside(damaged: Entry | undefined): void {
    if (damaged) this.records = this.records.with([{ ...damaged, isDamaged: true }]);
  }

  async #current(slots: Slots): Promise<Database> {
    const database = await this.#refresh(slots);
    if (!database) throw new StorageError('gone');
    return database;
  }

  async #refresh(slots: Slots): Promise<Database | null> {
    const database = await Database.find(slots);
    // Safari lists no databases while its connection is lost. A real wipe is announced.
    if (!database && this.status.state === 'open') throw new StorageError('unavailable');
    if (database) await this.#catchUp(database);
    const state = database ? 'open' : 'absent';
    if (this.status.state !== state) this.status = { state };
    return database;
  }

  /** Reads only what another tab has changed. */
  async #catchUp(database: Database): Promise<void> {
    const manifest = await database.readManifest();
    const { records } = this;
    const hasNewList = manifest.lists.length === 0 || manifest.lists[0] !== this.#manifest.lists[0];
    const removed = (entry: Entry): Change => ({ kind: entry.kind, id: entry.id, slot: null });
    const listed = hasNewList
      ? merged(records.entries.map(removed), await database.readList(manifest), manifest.changes)
      : manifest.changes;
    const changes = listed.filter(
      (change) => change.slot !== (records.entryAt(change)?.slot ?? null),
    );
    const isWanted = (change: Change): change is Entry =>
      change.slot !== null &&
      !change.bulky &&
      (this.isFullyRead || !rulesOf(change.kind).isReadLater);
    const read = await database.readEntries(changes.filter(isWanted));
    if (changes.length > 0) this.records = records.with([...changes, ...read]);
    if (this.status.state !== 'open') this.isFullyRead = !this.records.entries.some(isUnread);
    this.#manifest = manifest;
  }

  /** Reads the `isReadLater` records, once the first screen has been drawn. */
  #readRest(): Promise<void> {
    this.#readingRest ??= new Promise((resolve) => setTimeout(resolve))
      .then(() => this.#exclusively(async (slots) => this.#readUnread(await this.#current(slots))))
      .finally(() => (this.#readingRest = undefined));
    return this.#readingRest;
  }

  async #readUnread(database: Database): Promise<void> {
    if (this.isFullyRead) return;
    const read = await database.readEntries(this.records.entries.filter(isUnread));
    if (read.length > 0) this.records = this.records.with(read);
    this.isFullyRead = true;
  }

  async #exclusively<Result>(work: (slots: Slots) => Promise<Result>): Promise<Result> {
    if (!isSecureContext) throw new StorageError('insecure');
    // What is typed from now on must come after this work.
    this.#shared = undefined;
    return navigator.locks.request(SHARED_NAME, () => Slots.lendTo(work));
  }
}

function withoutBulk(change: Change): Change {
  return change.slot !== null && change.bulky ? { ...change, stored: undefined } : change;
}

export const vault = new Vault();
