/** Who was taken for whom, through a merge, a removal and a restore. */
import { useBrowserStorage } from './support/browser-storage';
import { beforeEach, expect, it } from 'vitest';
import { findPerson, removePerson } from '$lib/core/people/people';
import { mergePeople } from '$lib/features/joining/merge';
import { logTry, triesOf } from '$lib/features/practice/log';
import { mixedUpWith } from '$lib/features/practice/mix-ups';
import { takeSnapshot } from '$lib/features/your-data/backup/contents';
import { readSnapshot, writeSnapshot } from '$lib/features/your-data/backup/snapshot-json';
import { firstChoices } from '$lib/features/your-data/restore/choices';
import { restore } from '$lib/features/your-data/restore/restore';
import { vault } from '$lib/platform/vault/vault.svelte';
import { plant } from './support/plant';
import { unasked } from './support/records';

useBrowserStorage();
beforeEach(async () => {
  await plant(['Mike', 'Mark', 'Marcus'].map((name) => unasked(name)));
  await vault.open();
  await logTry({ id: 'mike', person: findPerson('mike'), from: 'cues' }, 'missed', 'mark');
});

const partnersOf = (id) => mixedUpWith(id, vault.records);
const backup = async () => readSnapshot(writeSnapshot(await takeSnapshot()));
const restoreFrom = (file) =>
  vault.commit((edit) => restore(edit, file.records, firstChoices(file, edit)));

it('follows either of the two into the entry that they are merged with', async () => {
  await mergePeople('mark', 'marcus');
  expect([partnersOf('mike'), partnersOf('marcus')]).toEqual([['marcus'], ['mike']]);
});

it('moves with the tries of somebody who is merged', async () => {
  await mergePeople('mike', 'marcus');
  expect([partnersOf('marcus'), partnersOf('mark')]).toEqual([['mark'], ['marcus']]);
});

it('is no mix-up once the two turn out to be one person', async () => {
  await mergePeople('mark', 'mike');
  expect(partnersOf('mike')).toEqual([]);
});

it('ends with a removal, which leaves the try and its date', async () => {
  await removePerson('mark');
  expect([partnersOf('mike'), triesOf('mike').length]).toEqual([[], 1]);
});

it('comes to a new phone, and a copy from before a merge adds no second try', async () => {
  const file = await backup();
  await vault.destroy(() => {});
  await vault.create();
  await restoreFrom(file);
  expect(partnersOf('mike')).toEqual(['mark']);

  await mergePeople('mark', 'marcus');
  await restoreFrom(file);
  expect([partnersOf('mike'), triesOf('mike').length]).toEqual([['marcus'], 1]);
});
