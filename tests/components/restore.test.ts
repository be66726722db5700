import { expect, it, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { setPasscode } from '$lib/core/lock/lock-record';
import { lock } from '$lib/core/lock/lock.svelte';
import { putGroupSeat } from '$lib/core/people/circles/seats';
import { blankDetails } from '$lib/core/people/details';
import { changePerson, everybody, findPerson, updatePerson } from '$lib/core/people/people';
import { newPerson, PERSON } from '$lib/core/people/person';
import { takeSnapshot } from '$lib/features/your-data/backup/contents';
import { rememberPassphrase } from '$lib/features/your-data/backup/last-passphrase';
import { writeSnapshot } from '$lib/features/your-data/backup/snapshot-json';
import { vault, Vault } from '$lib/platform/vault/vault.svelte';
import backup from '../fixtures/backup/backup-1.txt?raw';
import exportInHindi from '../fixtures/backup/export-2.json?raw';
import { Device } from '../support/device';
import { plant } from '../support/plant';
import { rawDatabase } from '../support/raw-database';
import { person, unasked } from '../support/records';
import { auditStates } from './support/audit';
import {
  alert,
  button,
  dialog,
  fill,
  goto,
  heading,
  lacks,
  link,
  open,
  pick,
  sees,
  shows,
  tap,
  text,
  tick,
  visit,
} from './support/screen';

const PASSPHRASE = 'café नमस्ते four words';

async function choose(contents) {
  await sees(button('Choose the file'));
  await userEvent.upload(
    document.querySelector('input[type=file]'),
    new File([contents], 'halo.txt'),
  );
}

async function unlock(passphrase = PASSPHRASE) {
  await fill('Passphrase', passphrase);
  await tap('Open the backup');
}

async function tryWrongPassphrase() {
  await open('/app/restore/');
  await choose(`\uFEFF${backup.replaceAll('\n', '\r\n')}`);
  await unlock('not the passphrase');
  await sees(text("That passphrase doesn't open this backup"));
}

async function restore() {
  await tryWrongPassphrase();
  await unlock();
  await tap('Restore 2 people');
  await sees(heading('Restored'));
}

async function restoreAfterWithdrawal() {
  await restore();
  await tap('See your people');
  await link('Sam').click();
  await tap('Withdraw and remove');
  await tap('Withdraw and remove', dialog());
  await sees(heading('People'));
  await goto('/app/restore/');
  await choose(backup);
  await unlock();
  await sees(text('Sam took back their yes'));
}

async function exportedMarkdown() {
  const made = vi.spyOn(URL, 'createObjectURL');
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
  await goto('/app/data/');
  await tap('Export as Markdown');
  await tap('Download the file');
  return (await vi.waitUntil(() => made.mock.lastCall?.[0])).text();
}

it('says that a file is cut short', async () => {
  await open('/app/restore/');
  await choose(backup.slice(0, -200));
  await shows(alert(), 'This file is incomplete');
});

it('names a seat as its plan does, and says who lost theirs to the other device', async () => {
  const groups = ['Work'];
  const layout = { shape: 'table', rows: 2, columns: 2 };
  const seat = (id, at) => (edit) => putGroupSeat(edit, id, { group: 'Work', seat: at, layout });
  await open('/app/restore/', [unasked('Ana', { groups }), unasked('Bo', { groups })]);
  await vault.commit(seat('ana', 0));
  const laptop = new Device();
  laptop.restore(await takeSnapshot());
  laptop.commit(seat('ana', 3));
  await vault.commit(seat('bo', 3));

  await choose(writeSnapshot(laptop.backUp()));
  await sees(text('“Left side, seat 1 (Work)” becomes “Right side, seat 2 (Work)”'));
  await tap('Make these changes');
  await sees(text('These will need a new seat: Bo.'));
});

it('says whose buzz the other device had given to somebody else', async () => {
  const giveBuzz = (id) => (edit) => changePerson(edit, id, { ownBuzz: 'short-long' });
  await open('/app/restore/', [person('Ana'), person('Bo')]);
  const laptop = new Device();
  laptop.restore(await takeSnapshot());
  laptop.commit(giveBuzz('ana'));
  await vault.commit(giveBuzz('bo'));

  await choose(writeSnapshot(laptop.backUp()));
  await tap('Make these changes');
  await sees(text('so these have the usual one: Ana.'));
  expect(everybody().map(({ ownBuzz }) => ownBuzz)).toEqual([null, 'short-long']);
});

it('needs a new yes from whoever withdrew', async () => {
  await restoreAfterWithdrawal();
  await sees(text('It has nothing new for 1 person.'));
  await tap('They have said yes again');
  await tap('Record their yes');
  await tap('Restore 1 person');
  await sees(heading('Restored'));
  expect(await exportedMarkdown()).toContain('Their yes: Had already said yes');
});

/** Opens a laptop's export, after both it and this phone have changed the same few people. */
async function openLaptopsFile() {
  const names = ['Sam', 'Tia', 'Uma', 'Vik', 'Wen'];
  await open(
    '/app/restore/',
    names.map((name) => unasked(name, { note: 'from the lift' })),
  );
  const laptop = new Device();
  laptop.restore(await takeSnapshot());
  laptop.commit((edit) => {
    changePerson(edit, 'sam', { note: 'from the choir' });
    changePerson(edit, 'tia', { whereMet: 'Pune', groups: ['Work'] });
    edit.removeAllUnder('uma');
    edit.put(PERSON, newPerson('xi', { ...blankDetails(), name: 'Xi' }), 'xi');
  });
  await updatePerson('sam', { note: 'from the gym' });
  await choose(writeSnapshot(laptop.backUp()));
  await sees(heading('What this file changes'));
}

it('says what a file adds, changes and removes, and asks only about the conflict', async () => {
  await openLaptopsFile();
  for (const words of ['nothing new for 2 people', 'Adds: Pune', 'Adds: Work', 'from the choir'])
    await sees(text(words));
  expect(document.querySelectorAll('fieldset')).toHaveLength(1);
  await tick("Use the file's");
  await tap('Make these changes');
  await shows(dialog(), 'Remove Uma from this device?');
  await tap('Remove and go on');
  await sees(heading('Restored'));
  expect(everybody()).toMatchObject([
    { name: 'Sam', note: 'from the choir' },
    { name: 'Tia', whereMet: 'Pune' },
    { name: 'Vik' },
    { name: 'Wen' },
    { name: 'Xi' },
  ]);
});

it('goes back to a file in one choice', async () => {
  await openLaptopsFile();
  await tick(/Go back to this file/);
  await sees(text('“from the gym” becomes “from the choir”'));
  await tap('Make these changes');
  await tap('Replace and restore');
  await sees(heading('Restored'));
  expect(findPerson('sam').note).toBe('from the choir');
});

it('goes on where it was after the lock, and forgets the file once the user has left', async () => {
  await openLaptopsFile();
  await tick("Use the file's");
  await setPasscode('2468');
  lock.lockEverywhere();
  await lacks(heading('What this file changes'));
  await fill('Passcode', '2468');
  await tap('Unlock');
  await sees(heading('What this file changes'));
  expect(document.querySelector('input[type=radio]:checked').labels[0]).toHaveTextContent(
    "Use the file's",
  );
  await goto('/app/');
  await goto('/app/restore/');
  await sees(button('Choose the file'));
});

it('takes the last passphrase once, and says when it is another', async () => {
  await open('/app/backups/new/', [person('Sam')]);
  await rememberPassphrase(PASSPHRASE);
  await fill('Passphrase', 'four other words');
  await tap('Lock the backup');
  await sees(text("This isn't the passphrase of your last backup"));
  await goto('/app/backups/');
  await goto('/app/backups/new/');
  await fill('Passphrase', PASSPHRASE);
  await tap('Lock the backup');
  await sees(heading('Now keep it somewhere safe'));
});

it('tells the user of an iPhone to back up before installing, and of the seven days', async () => {
  vi.spyOn(navigator, 'userAgent', 'get').mockReturnValue('iPhone');
  vi.spyOn(navigator.storage, 'persist').mockResolvedValue(false);
  await open('/app/backups/');
  await sees(text(/seven days.*make a backup, add Halo to your Home Screen, and restore/));
});

it('asks the browser to keep the people whom a restore brings', async () => {
  const persist = vi.spyOn(navigator.storage, 'persist').mockResolvedValue(true);
  await tryWrongPassphrase();
  await unlock();
  await sees(button('Restore 2 people'));
  expect(persist).not.toHaveBeenCalled();
  await tap('Restore 2 people');
  await expect.poll(() => persist).toHaveBeenCalled();
});

it('removes one person with all that is theirs', async () => {
  await restore();
  await goto('/app/data/');
  await pick('Person', 'sam');
  await tap('Remove Sam');
  await tap('Remove Sam', dialog());
  await expect
    .poll(() => document.querySelector('dl').textContent)
    .toMatch(/People\s*1.*Face photos\s*0.*tries\s*0/s);
});

it('brings back the language, and offers the lock again', async () => {
  await open('/app/restore/');
  await choose(exportInHindi);
  await tap('Restore 3 people');
  await sees(button('लॉक फिर लगाएँ'));
});

/** Opens Halo after these slots have gone bad. */
async function openDamaged(slotsOf) {
  await plant([person('Sam'), person('Ana')]);
  const earlier = new Vault();
  await earlier.open();
  await earlier.commit(() => {});
  for (const slot of slotsOf(earlier.records.entries)) await rawDatabase.damage(slot);
  await visit('/app/');
}

async function damagedPerson() {
  await openDamaged(([sam]) => [sam.slot]);
  await shows(alert(), 'Sam: Details and face');
}

it('opens the rest when one record is damaged, and says whose it was', async () => {
  await damagedPerson();
  await sees(link(/Ana/));
  await tap('Go on without them');
  await tap('Go on without them', dialog());
  await sees(link(/Sam/));
  await lacks(alert());
});

it('restores even when nothing else opens', async () => {
  await openDamaged(() => ['manifest', 'spare-manifest']);
  await tap('Restore from a backup');
  await choose(backup);
  await unlock();
  await tap('Restore 2 people');
  await tap('Replace and restore');
  await sees(heading('Restored'));
});

auditStates({
  'a damaged record': damagedPerson,
  'a wrong passphrase': tryWrongPassphrase,
  'choosing who to restore': restoreAfterWithdrawal,
  'what a file changes': openLaptopsFile,
  restored: restore,
});
