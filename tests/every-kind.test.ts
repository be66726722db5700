/** What holds for each kind of record: in a backup, and when one is damaged. */
import { useBrowserStorage } from './support/browser-storage';
import { beforeEach, describe, expect, it } from 'vitest';
import { findPerson } from '$lib/core/people/people';
import { makeBackup, openFile, unlockBackup } from '$lib/features/your-data/backup/backup-file';
import { takeSnapshot } from '$lib/features/your-data/backup/contents';
import { firstChoices } from '$lib/features/your-data/restore/choices';
import { restore } from '$lib/features/your-data/restore/restore';
import { readSnapshot, writeSnapshot } from '$lib/features/your-data/backup/snapshot-json';
import { clearDamage, damageIn } from '$lib/features/your-data/damage';
import { jsonExport, markdownExport } from '$lib/features/your-data/exports/readable-export';
import { RECORD_KINDS } from '$lib/features/your-data/record-kinds';
import { Vault, vault } from '$lib/platform/vault/vault.svelte';
import { plant } from './support/plant';
import { rawDatabase } from './support/raw-database';
import { EVERY_RECORD } from './support/vault-fixtures';

useBrowserStorage();
beforeEach(() => plant(EVERY_RECORD));

/** Written out, so that a kind can't drop out of backups unnoticed. */
const LEFT_OUT =
  /^(audio|lock|earbud|enhanced|event-end|hand-over|additions|last-backup|backup-reminder|backup-passphrase|device|recent|kept-lists|describing|unfinished-tour) /;

async function contents() {
  const all = {};
  for (const kind of RECORD_KINDS) {
    for (const id of vault.records.ids(kind)) {
      const value = kind.bulky ? await vault.load(kind, id) : vault.records.get(kind, id);
      if (value !== undefined) all[`${kind.name} ${id}`] = value;
    }
  }
  return all;
}

const without = (all, isLeftOut) =>
  Object.fromEntries(Object.entries(all).filter(([address]) => !isLeftOut(address)));

async function restoreInNewProfile(snapshot) {
  await vault.destroy(() => {});
  await vault.create();
  await vault.commit((edit) => restore(edit, snapshot.records, firstChoices(snapshot, edit)));
}

it('a backup brings every kind to a new profile, but for those that it says it leaves out', async () => {
  await vault.open();
  const before = await contents();
  const file = await makeBackup(await takeSnapshot(), 'four words make one');
  const snapshot = await unlockBackup((await openFile(file)).locked, 'four words make one');
  await restoreInNewProfile(snapshot);
  expect(await contents()).toEqual(without(before, (address) => LEFT_OUT.test(address)));
  expect(snapshot).toMatchObject({ language: 'en', hadLock: true });
});

it('both exports hold drafts, cards and the ledger, and no sound', async () => {
  await vault.open();
  const snapshot = await takeSnapshot();
  const { records } = JSON.parse(await jsonExport(snapshot).text());
  const kinds = records.map(({ kind }) => kind);
  expect(kinds).toEqual(expect.arrayContaining(['draft', 'spare-card', 'ledger']));
  expect(kinds).not.toContain('voice');
  expect(kinds).not.toContain('clip');
  expect(await markdownExport(snapshot).text()).toMatch(
    /## Tia.*## Uma.*your aunt.*## Ledger.*Sam, your neighbour/s,
  );
});

it('a removal leaves no word of them, and the ledger keeps that a request was sent', async () => {
  await vault.open();
  await vault.commit((edit) => ['sam', 'tia'].forEach((id) => edit.removeAllUnder(id)));
  const left = await contents();
  expect(JSON.stringify(left)).not.toMatch(/Sam|Tia/);
  expect(left['ledger sam/1']).toEqual({ at: 1772442000000 });
});

describe('one damaged record', () => {
  /** Damages it as the disk would, and opens the vault afresh. */
  async function damage(name, id) {
    const other = new Vault();
    await other.open();
    await other.commit(() => {});
    await rawDatabase.damage(
      other.records.entries.find((one) => one.kind === name && one.id === id).slot,
    );
    await vault.open();
  }

  it.each(RECORD_KINDS.map(({ name }) => name))(
    'of the kind %s costs only itself',
    async (name) => {
      await vault.open();
      const before = await contents();
      await vault.destroy(() => {});
      await plant(EVERY_RECORD);
      const { id } = EVERY_RECORD.find(({ kind }) => kind === name);
      await damage(name, id);

      expect(await contents()).toEqual(without(before, (address) => address === `${name} ${id}`));
      expect(damageIn(vault.records)).toMatchObject([{ kind: { name }, id }]);
      if (id.startsWith('sam')) expect(damageIn(vault.records)[0].name).toBe('Sam');
      await restoreInNewProfile(readSnapshot(writeSnapshot(await takeSnapshot())));
      expect(['sam', 'mira', 'ben'].map((one) => findPerson(one).name)).toEqual([
        'Sam',
        'मीरा 🌼',
        'Ben',
      ]);
    },
  );

  it('of a person leaves their name and notes, and no face', async () => {
    await damage('person', 'sam');
    await vault.commit(clearDamage);
    const left = await contents();
    expect(left['person sam']).toMatchObject({ name: 'Sam', consent: null, face: null });
    expect([left['photos sam'], left['note sam/typed'].text]).toEqual([
      undefined,
      'Sam has a dog called Biscuit.',
    ]);
    expect(damageIn(vault.records)).toEqual([]);
  });
});
