/** What a user did with the release ebe81b4, in its own words. */
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { storedRecords } from './ebe81b4-vault';
import {
  button,
  field,
  openPerson,
  sees,
  setPasscode,
  show,
  tap,
  unlock,
  visit,
  waitUntilKeptOffline,
} from './steps';

/**
 * The records that would take weeks, a relay or a second phone to make. In it, Tia's photos score
 * 0.58 against her drawing, too little for a name, so only her learned view gets her named.
 */
const FILE_TO_RESTORE = 'tests/fixtures/releases/ebe81b4-to-restore.json';

/** Restores the file on a first run, and leaves the tour at its questions. */
export async function beginTourWithRestore(page) {
  await page.goto('app/restore/');
  await page.locator('input[type=file]').setInputFiles(FILE_TO_RESTORE);
  await tap(page, 'Restore 3 people', 'I understand');
  await expect(button(page, 'Skip for now')).toBeVisible();
  await expect.poll(() => storedPerson(page, 'Tia')).toBeDefined();
}

async function storedPerson(page, name) {
  const records = await storedRecords(page);
  return records.find(({ kind, value }) => kind === 'person' && value.name === name)?.value;
}

/** Takes three photos, and takes again any that is refused. */
async function takePhotos(page, poses) {
  const taken = async () => parseInt(await page.getByText(/\d photos? taken/).innerText());
  await expect(async () => {
    const pose = poses[await taken()];
    if (pose) {
      await show(page, pose);
      await button(page, 'Take photo').click({ timeout: 30_000 });
    }
    expect(await taken()).toBe(poses.length);
  }).toPass({ timeout: 120_000 });
}

async function addSam(page) {
  await tap(page, 'Add someone');
  await field(page, 'Name').fill('Sam');
  await tap(page, 'Continue');
  await field(page, 'How you know them').fill('my neighbour');
  await tap(page, 'Continue', 'Hand the phone to Sam');
  await page.getByRole('checkbox', { name: "I'm Sam, and I agree" }).check();
  await tap(page, 'I agree', 'I have my phone back');
  await takePhotos(page, ['sam', 'sam-left', 'sam-right']);
  await tap(page, 'Continue', 'Add Sam', 'Back to People');
}

async function learnFromMeetingSam(page) {
  await show(page, 'sam');
  await tap(page, 'Whisper');
  const learned = async () => (await storedPerson(page, 'Sam')).face.learned.length;
  await expect.poll(learned, { timeout: 60_000 }).toBe(1);
}

/** Each recording runs until it stops by itself. */
async function recordClips(page) {
  await tap(page, 'Voice and sign');
  for (const title of ['Their greeting', 'Their name, in their voice', 'The line', 'Name sign']) {
    await tap(page, `Record: ${title}`);
    await page.getByRole('dialog').getByRole('checkbox').check();
    await tap(page, 'Start recording');
    await expect(page.getByRole('group', { name: title })).toBeVisible({ timeout: 60_000 });
  }
}

async function recordNote(page) {
  await tap(page, 'Record');
  await field(page, 'Everybody here said yes').check();
  await tap(page, 'Record without text');
  await sees(page, /[1-9] parts? saved/);
  await tap(page, 'Stop recording');
  await sees(page, 'The sound is kept until');
}

async function lookOnlyForTodaysPeople(page) {
  await tap(page, 'Today', 'Pick who you will see');
  await page.getByRole('checkbox', { name: 'Sam' }).check();
  await tap(page, 'Done');
  await page.getByRole('switch', { name: 'Only look for these people' }).check();
}

async function turnOnEnhancedMode(page) {
  await visit(page, 'app/settings/enhanced/');
  await tap(page, 'See what would leave', 'Turn on Enhanced mode');
  await sees(page, 'This site has no relay');
}

async function download(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), tap(page, 'Download the file')]);
  return readFileSync(await file.path(), 'utf8');
}

async function backUp(page) {
  await visit(page, 'app/backups/');
  await tap(page, 'Make a backup');
  await field(page, 'Passphrase').fill('a blue teapot on the sill');
  await field(page, 'Passphrase again').fill('a blue teapot on the sill');
  await tap(page, 'Lock the backup');
  await download(page);
  await tap(page, 'Done');
}

/** How many things "Your data" counts in all, and each person's next day of practice. */
async function readOwnAccount(page) {
  await visit(page, 'app/data/');
  await unlock(page);
  await sees(page, 'Face fingerprints');
  const counts = await page.getByRole('definition').allInnerTexts();
  await tap(page, 'Export as Markdown');
  const dueDays = [...(await download(page)).matchAll(/Next practice\W+(.+)/g)];
  return {
    total: counts.reduce((sum, count) => sum + Number(count), 0),
    dueDays: dueDays.map(([, day]) => day),
  };
}

async function handPhoneToOmar(page) {
  await visit(page, 'app/person/ask/#omar');
  await unlock(page);
  await tap(page, 'Hand the phone to Omar');
  await expect(button(page, 'I agree')).toBeVisible();
}

/**
 * Stores every kind of record but `unfinished-tour`, which the tour deletes before the app can be
 * used. It ends with the phone in somebody else's hands, and gives what the release said it held.
 */
export async function makeProfile(page) {
  await beginTourWithRestore(page);
  await tap(page, 'Skip for now', 'Play the test', 'Yes', 'See your people');
  await addSam(page);
  // This puts off the reminder to back up.
  await tap(page, 'Later');
  await learnFromMeetingSam(page);

  await visit(page, 'app/');
  await show(page, 'sam');
  await openPerson(page, 'Sam');
  await recordClips(page);
  await recordNote(page);

  await lookOnlyForTodaysPeople(page);
  await turnOnEnhancedMode(page);
  await backUp(page);
  await waitUntilKeptOffline(page);
  await setPasscode(page);
  const account = await readOwnAccount(page);
  await handPhoneToOmar(page);
  return account;
}
