import { lockWithNode, openWithNode } from '../support/backup-file';
import { chooseFile, downloaded } from '../support/errands';
import {
  addPerson,
  button,
  caption,
  confirmEarbud,
  field,
  meetNewPeople,
  savesDone,
  tap,
} from '../support/journeys';
import { expect, face, show, sitting, storesInUse, test } from '../support/phone';
import { person } from '../support/records';
import { seed } from '../support/seed';

const PASSPHRASE = 'café नमस्ते four words';

async function exported(page, format) {
  await savesDone(page);
  await page.goto('app/data/');
  await tap(page, `Export as ${format}`);
  return downloaded(page);
}

async function unlock(page, passphrase = PASSPHRASE) {
  await field(page, 'Passphrase').fill(passphrase);
  await tap(page, 'Open the backup');
}

/** From the list of who is inside, through a first run's promise, to People. */
async function restoreOnFirstRun(page, label) {
  await tap(page, label);
  await expect(button(page, 'I understand')).toBeVisible();
  expect(await storesInUse(page)).toEqual([]);
  await tap(page, 'I understand');
  await tap(page, 'Skip for now');
  await confirmEarbud(page);
  await tap(page, 'See your people');
}

async function expectRecognised(page, lines) {
  await tap(page, 'Whisper');
  for (const [drawing, line] of Object.entries(lines)) {
    await show(page, [face(drawing)]);
    await expect(caption(page)).toContainText(line, { timeout: 30_000 });
  }
}

/** All that the vault and localStorage hold, with bytes read as text. */
function storedText(page) {
  return page.evaluate(async () => {
    const settled = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await settled(indexedDB.open('halo'));
    const store = database.transaction('vault').objectStore('vault');
    const all = await Promise.all([store.getAllKeys(), store.getAll()].map(settled));
    database.close();
    return JSON.stringify([all, localStorage, sessionStorage], (_, value) =>
      value instanceof ArrayBuffer ? new TextDecoder().decode(value) : value,
    );
  });
}

test(
  'people who were backed up and wiped are known again on another phone',
  { tag: '@full' },
  async ({ page, anotherPhone }) => {
    test.slow();
    // Due dates are compared, so midnight must not pass.
    await page.clock.setSystemTime('2026-03-10T12:00');
    await seed(page, [person('Umar')]);
    for (const [name, drawing, note] of [
      ['Samir', 'raj', 'your neighbour'],
      ['Tiana', 'mei', 'your dentist'],
    ]) {
      await addPerson(page, name, { note, pose: sitting(page, drawing) });
      await tap(page, 'Back to People');
    }

    await tap(page, 'Practice');
    await tap(page, 'Start practising');
    await meetNewPeople(page);
    for (let card = 0; card < 2; card++) {
      await tap(page, "I've thought, show me");
      await tap(page, 'I knew it');
    }
    const nextDue = await page.getByText('The next is due on').innerText();
    expect(await storedText(page)).not.toMatch(/Samir|neighbour|image\/jpeg|JFIF/);

    const backup = await test.step('back up, from the reminder', async () => {
      await page.goto('app/');
      await tap(page, 'Back up');
      await expect(page.getByText(/This browser has.* agreed/)).toBeVisible();
      await tap(page, 'Make a backup');
      await field(page, 'Passphrase').fill(PASSPHRASE);
      await field(page, 'Passphrase again').fill('something else');
      await tap(page, 'Lock the backup');
      await expect(field(page, 'Passphrase again')).toBeFocused();
      await button(page, 'Show passphrase').first().click();
      await expect(field(page, 'Passphrase')).toHaveAttribute('type', 'text');
      await field(page, 'Passphrase again').fill(PASSPHRASE.normalize('NFD'));
      await tap(page, 'Lock the backup');
      const text = await downloaded(page);
      await tap(page, 'Done');
      await expect(page.getByText('Your people are backed up.')).toBeVisible();
      return text;
    });
    const json = await exported(page, 'JSON');

    await tap(page, 'Wipe now');
    await tap(page, 'Delete everything');
    await expect(button(page, 'Start again')).toBeVisible();
    expect(await storesInUse(page)).toEqual([]);

    await test.step('two of the three come back, one with fingerprints of the wrong length', async () => {
      const contents = openWithNode(backup, PASSPHRASE);
      const tiana = contents.records.find(({ value }) => value.name === 'Tiana').value;
      tiana.face.fingerprints = tiana.face.fingerprints.map((values) => values.slice(0, 128));

      const phone = await anotherPhone();
      await phone.clock.setSystemTime('2026-03-10T13:00');
      await phone.goto('app/restore/');
      await chooseFile(phone, lockWithNode(contents, PASSPHRASE));
      await unlock(phone);
      await field(phone, 'Umar').uncheck();
      await restoreOnFirstRun(phone, 'Restore 2 people');
      await expect(phone.getByRole('listitem')).toHaveText([/Samir/, /Tiana/]);
      await expect(button(phone, 'Back up')).toBeHidden();
      await tap(phone, 'Practice');
      await expect(phone.getByText(nextDue)).toBeVisible();
      await expectRecognised(phone, { raj: 'Samir, your neighbour.', mei: 'Tiana, your dentist.' });

      const umar = contents.records.find(({ value }) => value.name === 'Umar').id;
      // The history has gained the making of new fingerprints.
      const recordsIn = (text) =>
        JSON.parse(text)
          .records.filter(({ kind }) => kind !== 'history')
          .sort((a, b) => `${a.kind} ${a.id}`.localeCompare(`${b.kind} ${b.id}`));
      expect(recordsIn(await exported(phone, 'JSON'))).toEqual(
        recordsIn(json).filter(({ id }) => id !== umar),
      );
      await phone.close();
    });

    await test.step('the readable export imports, and its faces are made from their crops', async () => {
      await page.goto('app/restore/');
      await chooseFile(page, json);
      await restoreOnFirstRun(page, 'Restore 3 people');
      await expectRecognised(page, { raj: 'Samir, your neighbour.', unknown: 'No match' });
    });
  },
);
