import { field, heading, meetNewPeople, openPerson, tap } from '../support/journeys';
import { messagesIn } from '../support/messages';
import { expect, test } from '../support/phone';
import { person, samples } from '../support/records';
import { seed } from '../support/seed';

const hi = messagesIn('hi');

/** Waits until Halo has stepped back over the entries of what has closed. */
const entriesAhead = (page, count) =>
  expect
    .poll(() =>
      page.evaluate(() => navigation.entries().length - 1 - navigation.currentEntry.index),
    )
    .toBe(count);

async function pickBackup(page) {
  await page.locator('input[type=file]').setInputFiles('tests/fixtures/backup/backup-2.txt');
  await expect(heading(page, 'Unlock your backup')).toBeVisible();
}

async function previewList(page) {
  await field(page, 'Paste names or rows').fill('Priya Nair');
  await tap(page, 'Continue');
  await expect(heading(page, '1 person in this list')).toBeVisible();
}

for (const [substep, path, title, open] of [
  ['a restore', 'app/restore/', 'Restore from a backup', pickBackup],
  ['a preview', 'app/list/', 'Add a list', previewList],
]) {
  test(`after a reload inside ${substep}, one Back leaves the screen`, async ({ page }) => {
    await seed(page, samples(), 'app/today/');
    await page.goto(path);
    await open(page);
    await page.reload();
    await expect(heading(page, title)).toBeVisible();
    await entriesAhead(page, 1);
    await page.goBack();
    await expect(page).toHaveURL('/app/today/');
  });
}

test('a round outlasts a reload and a visit to another screen, and Back closes it', async ({
  page,
}) => {
  await seed(page, samples(), 'app/practice/');
  await tap(page, 'Start practising');
  await meetNewPeople(page);
  await tap(page, "I've thought, show me");
  await tap(page, 'I knew it');
  await expect(page.getByText('Card 2 of 3')).toBeVisible();
  await page.reload();
  await expect(page.getByText('Card 2 of 3')).toBeVisible();
  await tap(page, 'Settings');
  await expect(heading(page, 'Settings')).toBeVisible();
  await page.goBack();
  await expect(page.getByText('Card 2 of 3')).toBeVisible();
  await page.goBack();
  await expect(heading(page, '2 new people to learn')).toBeVisible();
});

test('Back and Forward pass over a preview that was left for another screen', async ({ page }) => {
  await seed(page, samples(), 'app/list/');
  await previewList(page);
  await tap(page, 'Settings');
  await expect(heading(page, 'Settings')).toBeVisible();
  await page.goBack();
  await entriesAhead(page, 2);
  await page.goForward();
  await expect(heading(page, 'Settings')).toBeVisible();
});

test('a Back arrow finds its way past replaced entries, a reload and a language switch', async ({
  page,
}) => {
  await seed(page, [person('Sam')], 'app/today/');
  await tap(page, 'People');
  await openPerson(page, 'Sam');
  await tap(page, 'Edit details');
  await tap(page, 'Save');
  await expect(page).toHaveURL(/\/person\/#/);
  await tap(page, 'Language');
  await tap(page, 'हिन्दी');
  await expect(page).toHaveURL(/\/hi\/app\/person\//);
  await page.reload();
  await tap(page, hi.back);
  await expect(page).toHaveURL('/hi/app/');
  await entriesAhead(page, 2);
});
