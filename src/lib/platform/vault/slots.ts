/**
 * The vault's one store in IndexedDB, whose values are kept in named slots.
 *
 * Safari parks a page that is left, to show it again on Back. It takes the page's Web Lock away but
 * leaves its transactions open, and they hold up every later save. So each transaction here commits
 * as soon as it is asked for, which localforage's own don't, and parked work never goes on.
 */
import localforage from 'localforage';
import { StorageError } from './errors';
import { endOf, resultOf } from './idb-result';

const DATABASE_NAME = 'halo';
const STORE_NAME = 'vault';

let maker: LocalForage | undefined;

/**
 * The slots, for one turn at the vault's Web Lock. Each turn connects anew, since a phone may drop a
 * connection while the page is hidden.
 */
export class Slots {
  #connection: Promise<IDBDatabase> | undefined;
  #wasParked = false;

  /** Lends the slots to some work, and lets go of the database when that ends. */
  static async lendTo<Result>(work: (slots: Slots) => Promise<Result>): Promise<Result> {
    const slots = new Slots();
    const park = ({ persisted }: PageTransitionEvent): void => {
      slots.#wasParked ||= persisted;
      // A parked page's connection would block a wipe.
      void slots.#disconnect();
    };
    addEventListener('pagehide', park);
    try {
      return await work(slots);
    } finally {
      removeEventListener('pagehide', park);
      await slots.#disconnect();
    }
  }

  /** Whether there is a store. It asks first, because opening a database would make one. */
  async exist(): Promise<boolean> {
    const databases = await indexedDB.databases();
    if (!databases.some(({ name }) => name === DATABASE_NAME)) return false;
    return this.#connect((database) => database.objectStoreNames.contains(STORE_NAME));
  }

  /** Makes the store, unless there is one. */
  async make(): Promise<void> {
    await this.#disconnect();
    // IndexedDB only: the localStorage driver can't hold a key.
    const driver = localforage.INDEXEDDB;
    maker ??= localforage.createInstance({ name: DATABASE_NAME, storeName: STORE_NAME, driver });
    // localforage remembers an open that failed, and tries again only when it is given a driver.
    await maker.ready().catch(() => maker?.setDriver(driver));
    // After a wipe, it makes the store again only for a call that needs it.
    await maker.length();
  }

  /** Resolves only once the database is really gone. localforage's `dropInstance` would only warn. */
  async destroy(onblocked: () => void): Promise<void> {
    await this.#disconnect();
    await resultOf(Object.assign(indexedDB.deleteDatabase(DATABASE_NAME), { onblocked }));
  }

  names(): Promise<string[]> {
    return this.#transact('readonly', (store) =>
      resultOf(store.getAllKeys() as IDBRequest<string[]>),
    );
  }

  get<T>(slot: string): Promise<T | undefined> {
    return this.#transact('readonly', (store) => resultOf(store.get(slot) as IDBRequest<T>));
  }

  /** Reads in one transaction, and gives each value as it comes. */
  async getEach<T>(slots: readonly string[]): Promise<Promise<T | undefined>[]> {
    if (slots.length === 0) return [];
    return this.#transact('readonly', (store) =>
      slots.map((slot) => resultOf(store.get(slot) as IDBRequest<T>)),
    );
  }

  put(slot: string, value: unknown): Promise<void> {
    return this.putEach([[slot, value]]);
  }

  putEach(slots: readonly (readonly [string, unknown])[]): Promise<void> {
    return this.#changeEach(slots, (store, [slot, value]) => store.put(value, slot));
  }

  deleteEach(slots: readonly string[]): Promise<void> {
    return this.#changeEach(slots, (store, slot) => store.delete(slot));
  }

  /** Makes all of some changes or none, and resolves once they are stored. */
  async #changeEach<T>(
    changes: readonly T[],
    change: (store: IDBObjectStore, one: T) => void,
  ): Promise<void> {
    if (changes.length === 0) return;
    await this.#transact('readwrite', (store) => {
      for (const one of changes) change(store, one);
      return endOf(store.transaction);
    });
  }

  #transact<Result>(
    mode: IDBTransactionMode,
    ask: (store: IDBObjectStore) => Result | Promise<Result>,
  ): Promise<Result> {
    return this.#connect((database) => {
      const transaction = database.transaction(STORE_NAME, mode);
      try {
        const answer = ask(transaction.objectStore(STORE_NAME));
        transaction.commit();
        return answer;
      } catch (error) {
        transaction.abort();
        throw error;
      }
    });
  }

  async #connect<Result>(
    use: (database: IDBDatabase) => Result | Promise<Result>,
  ): Promise<Result> {
    const database = await (this.#connection ??= resultOf(indexedDB.open(DATABASE_NAME)));
    if (this.#wasParked) throw new StorageError('unavailable');
    return use(database);
  }

  async #disconnect(): Promise<void> {
    const connection = this.#connection;
    this.#connection = undefined;
    (await connection?.catch(() => undefined))?.close();
  }
}
