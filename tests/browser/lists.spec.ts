import { chooseFile, downloaded } from '../support/errands';
import { button, field, heading, openLive, openPerson, savesDone, tap } from '../support/journeys';
import { expect, test } from '../support/phone';
import { seed } from '../support/seed';

const PASSPHRASE = 'four words for a wedding';
const nameOf = (at) =>
  `${['Anil', 'Bela', 'Chirag', 'Divya', 'Esha'][at % 5]} ${'ABCDEFGHIJKL'[Math.floor(at / 5)]}ani`;

test('25 pasted colleagues are being practised within 8 taps of People', async ({ page }) => {
  await seed(page);
  await page.evaluate(() => {
    window.taps = 0;
    addEventListener('pointerdown', () => window.taps++, true);
  });
  const type = (label, text) =>
    field(page, label)
      .click()
      .then(() => field(page, label).fill(text));
  await tap(page, 'Add a list');
  await type(
    'Paste names or rows',
    Array.from({ length: 25 }, (_, at) => `${nameOf(at)}\tdesk ${at + 1} in accounts`).join('\n'),
  );
  await tap(page, 'Continue');
  await type('Group', 'Work');
  await tap(page, 'Add 25 people');
  await tap(page, 'Practise these');
  await expect(page.getByText(/desk \d+ in accounts/)).toBeVisible();
  expect(await page.evaluate('taps')).toBeLessThanOrEqual(8);
});

test('a misread paste is repaired with one tap for each wrong line', async ({ page }) => {
  await seed(page, [], 'app/list/');
  await field(page, 'Paste names or rows').fill(
    'Emma Lind\nGrace Harbour\nJames Roe\nThe Major\nAna Silva\nTom Reed\nRuby Tuesday',
  );
  await tap(page, 'Continue');
  const choice = (name, role) => page.getByRole('radiogroup', { name }).getByLabel(role);
  for (const [name, role] of [
    ['Grace Harbour', 'About the person above'],
    ['The Major', 'A person'],
    ['Ruby Tuesday', 'Leave it out'],
  ]) {
    await expect(choice(name, role)).not.toBeChecked();
    await choice(name, role).click();
  }
  await tap(page, 'Add 5 people');
  await tap(page, 'Back to People');
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText([
    /Ana Silva/,
    /Emma Lind.*Grace Harbour/s,
    /^(?!.*Major).*James Roe/s,
    /The Major/,
    /^(?!.*Ruby).*Tom Reed/s,
  ]);
});

test(
  "60 relatives from a helper's file, eight of them seated, are all there after a restore",
  { tag: '@full' },
  async ({ page, anotherPhone }) => {
    test.slow();
    const helper = await anotherPhone();
    await openLive(helper, 'helper/');
    for (let at = 0; at < 60; at++) {
      await field(helper, 'Name').fill(nameOf(at));
      await field(helper, 'Relation').fill(
        `તમારા મામાની બાજુથી, લગ્નમાં ટેબલ ${at + 1} પર, અમદાવાદથી આવે છે`,
      );
      await field(helper, 'Clothes').fill('લાલ સાડી અને સોનેરી કિનારીવાળી શાલ');
      if (at === 1) await field(helper, 'Related to').selectOption({ label: nameOf(0) });
      // By the keyboard, which needn't wait as a second tap must.
      await button(helper, at < 59 ? 'Next card' : 'Finish card').press('Enter');
      await expect(helper.getByText(new RegExp(`${at + 1} cards?`))).toBeVisible();
    }
    const cards = await downloaded(helper, 'Send the file');

    await seed(page, [], 'app/list/');
    await chooseFile(page, cards);
    await field(page, 'Group').fill('Wedding');
    await tap(page, 'Add 60 people');
    await tap(page, 'Back to People');
    await tap(page, 'Today');
    await tap(page, 'Pick who you will see');
    await tap(page, 'Wedding');
    await tap(page, 'Done');
    await tap(page, 'The room');
    const seat = (phone, at) =>
      button(phone, `Row ${Math.floor(at / 5) + 1}, seat ${(at % 5) + 1}: ${nameOf(at)}`);
    for (let at = 0; at < 8; at++) {
      await field(page, 'Name').fill(nameOf(at));
      await button(page, nameOf(at)).press('Enter');
      await expect(seat(page, at)).toBeVisible();
    }
    await savesDone(page);
    await page.goto('app/backups/new/');
    await field(page, 'Passphrase').fill(PASSPHRASE);
    await field(page, 'Passphrase again').fill(PASSPHRASE);
    await tap(page, 'Lock the backup');
    const backup = await downloaded(page);

    const phone = await anotherPhone();
    await seed(phone, [], 'app/restore/');
    await chooseFile(phone, backup);
    await field(phone, 'Passphrase').fill(PASSPHRASE);
    await tap(phone, 'Open the backup');
    await tap(phone, 'Restore 60 people');
    await expect(heading(phone, 'Restored')).toBeVisible();
    await phone.goto('app/today/');
    await tap(phone, 'The room');
    for (let at = 0; at < 8; at++) await expect(seat(phone, at)).toBeVisible();
    await tap(phone, 'People');
    await tap(phone, 'Wedding');
    await phone.getByRole('searchbox').fill('red sari');
    await expect(phone.getByText('60 people found')).toBeVisible();
    // His wife's result names him too.
    await openPerson(phone, new RegExp(`^${nameOf(0)}`));
    await expect(phone.getByText(`Wife of ${nameOf(0)}`)).toBeVisible();
  },
);
