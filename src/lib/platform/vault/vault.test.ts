import { useBrowserStorage } from '../../../../tests/support/browser-storage';
import fc from 'fast-check';
import * as v from 'valibot';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { rawDatabase } from '../../../../tests/support/raw-database';
import { Database } from './database';
import { problemOf } from './errors';
import { Vault } from './vault.svelte';

const NOTE = { name: 'note', schema: v.string() };
const PICTURE = { name: 'picture', schema: v.string(), bulky: true };

/** The key, and two copies each of the manifest and the list. */
const OWN_SLOTS = 5;

useBrowserStorage();
afterEach(() => vi.restoreAllMocks());

async function openTab() {
  const vault = new Vault();
  await vault.open();
  return vault;
}

async function vaultWithSam() {
  const vault = await openTab();
  await vault.create();
  await vault.commit((edit) => {
    edit.put(NOTE, 'Sam from upstairs', 'sam');
    edit.put(PICTURE, 'a picture', 'sam');
  });
  return vault;
}

it('stores nothing until it is created', async () => {
  const vault = await openTab();
  expect(vault.status).toEqual({ state: 'absent' });
  await expect(vault.commit((edit) => edit.put(NOTE, 'early'))).rejects.toMatchObject({
    problem: 'gone',
  });
  expect(await indexedDB.databases()).toEqual([]);
});

it('is created on a retry after the database failed to open', async () => {
  // A page opens its connection once, so this takes fresh modules.
  vi.resetModules();
  const vault = new (await import('./vault.svelte')).Vault();
  const open = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('', 'UnknownError');
  });
  await expect(vault.create()).rejects.toThrow();
  open.mockRestore();
  await vault.create();
  expect(vault.status).toEqual({ state: 'open' });
});

it('a commit that was parked with its page spoils nothing that was stored meanwhile', async () => {
  const other = await vaultWithSam();
  const parked = await openTab();

  // Safari hands the lock on while the page is parked.
  const { encrypt } = crypto.subtle;
  vi.spyOn(crypto.subtle, 'encrypt').mockImplementationOnce(async function (...all) {
    dispatchEvent(Object.assign(new Event('pagehide'), { persisted: true }));
    vi.spyOn(navigator.locks, 'request').mockImplementationOnce((_, work) => work());
    await other.commit((edit) => edit.put(NOTE, 'newer', 'sam'));
    return encrypt.apply(this, all);
  });
  const addAna = () => parked.commit((edit) => edit.put(NOTE, 'Ana', 'ana'));
  await expect(addAna()).rejects.toMatchObject({ problem: 'unavailable' });
  await addAna();
  expect((await openTab()).records.all(NOTE)).toEqual(['newer', 'Ana']);
});

it('connects once for a commit, and lets go afterwards', async () => {
  const vault = await vaultWithSam();
  const open = vi.spyOn(indexedDB, 'open');
  await vault.commit((edit) => edit.put(NOTE, 'Ana', 'ana'));
  expect(open).toHaveBeenCalledOnce();
  const connection = open.mock.results[0].value.result;
  expect(() => connection.transaction('vault')).toThrow();
});

it('gives back what it stored, which stands nowhere in clear', async () => {
  await vaultWithSam();
  const reopened = await openTab();
  expect(reopened.records.get(NOTE, 'sam')).toBe('Sam from upstairs');
  expect(await reopened.load(PICTURE, 'sam')).toBe('a picture');

  const { key, ...sealed } = await rawDatabase.read();
  expect(key).toMatchObject({ extractable: false, algorithm: { name: 'AES-GCM', length: 256 } });
  const bytes = Object.entries(sealed).map(
    ([slot, { data }]) => slot + Buffer.from(data).toString('latin1'),
  );
  expect(bytes).toHaveLength(OWN_SLOTS - 1 + 2);
  expect(bytes.join()).not.toMatch(/upstairs|picture|"sam"/);
});

it('leaves no slot behind when a record is removed', async () => {
  const vault = await vaultWithSam();
  await vault.commit((edit) => edit.removeAllUnder('sam'));
  expect(Object.keys(await rawDatabase.read())).toHaveLength(OWN_SLOTS);
});

it.each([1, 2, 3])(
  'keeps none of a commit whose write %i fails, and a retry works',
  async (failing) => {
    const vault = await vaultWithSam();
    const change = (edit) => {
      edit.put(NOTE, 'changed', 'sam');
      edit.put(NOTE, 'Ana', 'ana');
    };
    const put = IDBObjectStore.prototype.put;
    let writes = 0;
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
      if (++writes === failing) throw new DOMException('', 'QuotaExceededError');
      return put.apply(this, args);
    });

    await expect(vault.commit(change)).rejects.toMatchObject({ name: 'QuotaExceededError' });
    expect(vault.records.all(NOTE)).toEqual(['Sam from upstairs']);
    expect((await openTab()).records.all(NOTE)).toEqual(['Sam from upstairs']);
    await vault.commit(change);
    expect((await openTab()).records.all(NOTE)).toEqual(['changed', 'Ana']);
    expect(Object.keys(await rawDatabase.read())).toHaveLength(OWN_SLOTS + 3);
  },
);

it('removes somebody even when the disk takes no write at all', async () => {
  const vault = await vaultWithSam();
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await vault.commit((edit) => {
    edit.removeAllUnder('sam');
    edit.put(NOTE, 'withdrew', 'list');
  });
  expect(Object.keys(await rawDatabase.read())).toEqual(['key', 'manifest']);
  expect(localStorage.getItem('halo-overflow')).not.toContain('withdrew');
  expect((await openTab()).records.entries).toMatchObject([{ id: 'list', isDamaged: false }]);

  full.mockRestore();
  await vault.commit(() => {});
  expect(localStorage.getItem('halo-overflow')).toBeNull();
  expect((await openTab()).records.all(NOTE)).toEqual(['withdrew']);
});

describe('with many records', () => {
  async function vaultOf(count) {
    const vault = await vaultWithSam();
    await vault.commit((edit) => {
      for (let at = 0; at < count; at++) edit.put(NOTE, 'words', `p${at}`);
    });
    return vault;
  }

  it('an edit writes no more than with few', async () => {
    const bytes = [];
    for (const count of [100, 1000]) {
      const vault = await vaultOf(count);
      const put = vi.spyOn(IDBObjectStore.prototype, 'put');
      await vault.commit((edit) => edit.put(NOTE, 'changed', 'sam'));
      bytes.push(put.mock.calls.reduce((sum, [{ data }]) => sum + data.byteLength, 0));
      put.mockRestore();
    }
    expect(bytes[1]).toBe(bytes[0]);
  });

  it('a change to all of them writes in no more transactions than with few', async () => {
    const counts = [];
    for (const count of [100, 200]) {
      const vault = await vaultOf(count);
      const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
      await vault.commit((edit) => edit.ids(NOTE).forEach((id) => edit.put(NOTE, 'changed', id)));
      counts.push(transaction.mock.calls.filter(([, mode]) => mode === 'readwrite').length);
      transaction.mockRestore();
    }
    expect(counts[1]).toBe(counts[0]);
  });

  it('two tabs agree with a fresh one after any edits and removals', async () => {
    const tabs = [await vaultOf(70), await openTab()];
    const expected = new Map(
      tabs[0].records.ids(NOTE).map((id) => [id, tabs[0].records.get(NOTE, id)]),
    );
    const steps = fc.sample(fc.tuple(fc.nat(1), fc.nat(150), fc.option(fc.string())), {
      seed: 1,
      numRuns: 200,
    });
    for (const [tab, at, text] of steps) {
      const id = `p${at}`;
      await tabs[tab].commit((edit) =>
        text === null ? edit.remove(NOTE, id) : edit.put(NOTE, text, id),
      );
      if (text === null) expected.delete(id);
      else expected.set(id, text);
    }
    await tabs[0].open();
    await tabs[1].open();
    for (const { records } of [...tabs, await openTab()])
      expect(new Map(records.ids(NOTE).map((id) => [id, records.get(NOTE, id)]))).toEqual(expected);
    expect(Object.keys(await rawDatabase.read())).toHaveLength(OWN_SLOTS + expected.size + 1);
  });

  it('a damaged copy of the list costs nothing', async () => {
    const vault = await vaultOf(70);
    const own = new Set(['key', ...vault.records.entries.map(({ slot }) => slot)]);
    const [list] = Object.keys(await rawDatabase.read()).filter(
      (slot) => !own.has(slot) && !slot.includes('manifest'),
    );
    await rawDatabase.damage(list);
    expect((await openTab()).records.ids(NOTE)).toHaveLength(71);
  });
});

describe('two tabs', () => {
  it('make one key between them, and lose no edit', async () => {
    const tabs = [await openTab(), await openTab()];
    await Promise.all(tabs.map((tab) => tab.create()));
    const append = (tab) => tab.commit((edit) => edit.put(NOTE, `${edit.get(NOTE) ?? ''}x`));
    await Promise.all([...tabs, ...tabs, ...tabs].map(append));
    expect((await openTab()).records.get(NOTE)).toBe('xxxxxx');
  });

  it('load a record that the other has replaced unannounced', async () => {
    const [first, second] = [await vaultWithSam(), await openTab()];
    vi.spyOn(BroadcastChannel.prototype, 'postMessage').mockImplementation(() => undefined);
    await first.commit((edit) => edit.put(PICTURE, 'a new picture', 'sam'));
    expect(await second.load(PICTURE, 'sam')).toBe('a new picture');
  });

  it('believe a wipe that the other announces', async () => {
    const [first, second] = [await vaultWithSam(), await openTab()];
    await first.destroy(() => {});
    expect([second.status.state, second.records.entries]).toEqual(['absent', []]);
  });

  it("see each other's commits", async () => {
    const [first, second] = [await vaultWithSam(), await openTab()];
    await first.commit((edit) => edit.put(NOTE, 'Ana', 'ana'));
    await expect.poll(() => second.records.get(NOTE, 'ana')).toBe('Ana');
  });
});

describe('what cannot be read', () => {
  it.each([[['key']], [['manifest', 'spare-manifest']]])(
    'is never shown as empty or given a new key when its %s is lost',
    async (slots) => {
      await vaultWithSam();
      for (const slot of slots) await rawDatabase.remove(slot);
      const before = Object.keys(await rawDatabase.read());
      const vault = await openTab();
      expect(vault.status).toEqual({ state: 'failed', problem: 'damaged' });
      await expect(vault.create()).rejects.toMatchObject({ problem: 'damaged' });
      expect(Object.keys(await rawDatabase.read())).toEqual(before);
    },
  );

  it('opens from the spare manifest, and mends the other with the next commit', async () => {
    await vaultWithSam();
    await rawDatabase.damage('manifest');
    await (await openTab()).commit(() => {});
    await rawDatabase.damage('spare-manifest');
    expect((await openTab()).records.all(NOTE)).toEqual(['Sam from upstairs']);
  });

  it('sets aside a record that decrypts but makes no sense, and keeps it through commits', async () => {
    const vault = await vaultWithSam();
    await vault.commit((edit) => edit.put({ name: 'note', schema: v.number() }, 7, 'ana'));
    await vault.commit(() => {});
    const { records } = await openTab();
    expect([records.ids(NOTE), records.damaged(NOTE)]).toMatchObject([['sam'], [{ id: 'ana' }]]);
  });

  it("doesn't take Safari's lost connection for a wipe, nor make a new key during it", async () => {
    const vault = await vaultWithSam();
    const listing = vi.spyOn(indexedDB, 'databases').mockResolvedValue([]);
    await vault.open();
    await expect(vault.commit(() => {})).rejects.toMatchObject({ problem: 'unavailable' });
    expect([vault.status.state, vault.records.ids(NOTE)]).toEqual(['open', ['sam']]);
    await (await openTab()).create();
    listing.mockRestore();
    expect((await openTab()).records.all(NOTE)).toEqual(['Sam from upstairs']);
  });

  it('names the cause when the browser refuses to store a key', async () => {
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('', 'DataCloneError');
    });
    expect(await (await openTab()).create().catch(problemOf)).toBe('keyless');
  });

  it('opens on a retry after a failed read', async () => {
    await vaultWithSam();
    const get = vi.spyOn(IDBObjectStore.prototype, 'get').mockImplementation(() => {
      throw new DOMException('', 'UnknownError');
    });
    const vault = await openTab();
    expect(vault.status).toEqual({ state: 'failed', problem: 'unavailable' });
    get.mockRestore();
    await vault.open();
    expect(vault.records.all(NOTE)).toEqual(['Sam from upstairs']);
  });
});

it('migrates an older record, and refuses a newer one', async () => {
  const NOTE_2 = {
    name: 'note',
    schema: v.object({ text: v.string() }),
    migrations: [(text) => ({ text })],
  };
  await vaultWithSam();
  const later = await openTab();
  expect(later.records.get(NOTE_2, 'sam')).toEqual({ text: 'Sam from upstairs' });
  await later.commit((edit) => edit.put(NOTE_2, { text: 'new' }, 'sam'));
  const earlier = await openTab();
  expect(() => earlier.records.get(NOTE, 'sam')).toThrow('newer');
});

describe('a change with every keystroke', () => {
  const type = (vault, text, id = 'sam') =>
    vault.commitLatest(id, (edit) => edit.put(NOTE, text, id));
  const savesDone = () => navigator.locks.request('halo-vault', () => undefined);
  const stored = async (id = 'sam') => (await openTab()).records.get(NOTE, id);

  it('takes one commit more for all that is typed during a commit, in any field', async () => {
    const vault = await vaultWithSam();
    const { write } = Database.prototype;
    const writes = vi.spyOn(Database.prototype, 'write').mockImplementationOnce(function (...all) {
      for (let length = 2; length <= 40; length++) {
        void type(vault, 'a'.repeat(length));
        void type(vault, 'b'.repeat(length), 'raj');
      }
      return write.apply(this, all);
    });
    await type(vault, 'a');
    await savesDone();
    expect(writes).toHaveBeenCalledTimes(2);
    expect(vault.records.all(NOTE)).toEqual(['a'.repeat(40), 'b'.repeat(40)]);
    expect(await stored()).toBe('a'.repeat(40));
  });

  it('comes before a later removal', async () => {
    const vault = await vaultWithSam();
    void type(vault, 'S');
    void type(vault, 'Sa');
    await vault.commit((edit) => edit.removeAllUnder('sam'));
    expect(await stored()).toBeUndefined();
  });

  it('never overtakes a save that was asked for before it', async () => {
    const vault = await vaultWithSam();
    void type(vault, 'before');
    const seenBySave = vault.commit((edit) => {
      const seen = edit.get(NOTE, 'sam');
      edit.remove(NOTE, 'sam');
      return seen;
    });
    await type(vault, 'after');
    expect(await seenBySave).toBe('before');
    expect(await stored()).toBe('after');
  });

  it('tells each caller of a failure, and stores the next keystroke', async () => {
    const vault = await vaultWithSam();
    vi.spyOn(Database, 'find').mockRejectedValueOnce(new Error('The disk is away'));
    const results = await Promise.allSettled([type(vault, 'S'), type(vault, 'Sa')]);
    expect(results.map(({ status }) => status)).toEqual(['rejected', 'rejected']);
    await type(vault, 'Sam');
    expect(await stored()).toBe('Sam');
  });
});
