import { useBrowserStorage } from './support/browser-storage';
import { expect, it } from 'vitest';
import { MAX_PEOPLE } from '$lib/core/people/limits';
import { PERSON } from '$lib/core/people/person';
import { NOTE, NOTE_LIMITS } from '$lib/features/notes/note';
import { makeBackup, openFile, unlockBackup } from '$lib/features/your-data/backup/backup-file';
import { firstChoices } from '$lib/features/your-data/restore/choices';
import { restore } from '$lib/features/your-data/restore/restore';
import { readSnapshot } from '$lib/features/your-data/backup/snapshot-json';
import { vault } from '$lib/platform/vault/vault.svelte';
import { fullHalo } from '../bench/storage/full-halo';

useBrowserStorage();

const PASSPHRASE = 'four words make one';
const LONGEST = 'क'.repeat(NOTE_LIMITS.text);

it('restores a backup of the most people and faces, with two of the longest notes each', async () => {
  const file = await makeBackup(
    readSnapshot(JSON.stringify(fullHalo(MAX_PEOPLE, () => [LONGEST]))),
    PASSPHRASE,
  );
  const snapshot = await unlockBackup((await openFile(file)).locked, PASSPHRASE);
  await vault.create();
  await vault.commit((edit) => restore(edit, snapshot.records, firstChoices(snapshot, edit)));
  expect(vault.records.all(PERSON).filter(({ face }) => face)).toHaveLength(50);
  expect(vault.records.ids(PERSON)).toHaveLength(MAX_PEOPLE);
  expect(vault.records.all(NOTE).filter(({ text }) => text === LONGEST)).toHaveLength(
    2 * MAX_PEOPLE,
  );
}, 120_000);
