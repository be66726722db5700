import {
  addWithoutPhotos,
  agreeInPerson,
  button,
  caption,
  field,
  firstRun,
  heading,
  openPerson,
  tap,
} from '../support/journeys';
import { expect, face, framesPass, show, test } from '../support/phone';
import { photoFile } from '../support/photo-files';

/** How far each crop is from the first, in mean levels of 255. */
function differencesFromFirst(images) {
  const pixels = images.map((image) => {
    const context = new OffscreenCanvas(32, 32).getContext('2d');
    context.drawImage(image, 0, 0, 32, 32);
    return context.getImageData(0, 0, 32, 32).data;
  });
  return pixels.map(
    (data) => data.reduce((sum, value, i) => sum + Math.abs(value - pixels[0][i]), 0) / data.length,
  );
}

test('photos come later, from files however they are turned, and bad files are named', async ({
  page,
}) => {
  await firstRun(page);
  await addWithoutPhotos(page, 'Sam');
  await expect(page.getByText('No photos yet')).toBeVisible();
  await openPerson(page, 'Sam');
  await tap(page, 'Add photos');
  const files = page.locator('input[type=file]');

  await files.setInputFiles([
    {
      name: 'IMG_1.jpg',
      mimeType: 'image/heic',
      buffer: Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'),
    },
    { name: 'notes.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('milk, eggs') },
  ]);
  await expect(page.getByRole('alert')).toContainText([
    /IMG_1.jpg.*HEIC/s,
    /notes.jpg.*isn't a picture/s,
  ]);
  await expect(page.getByText('0 photos taken')).toBeVisible();

  const photos = [
    { orientation: 1 },
    { orientation: 3 },
    { orientation: 6 },
    { orientation: 8 },
    { width: 6000, height: 8000 },
    {},
  ];
  await files.setInputFiles(
    await Promise.all(photos.map((options) => photoFile(page, 'asha', options))),
  );
  await expect(page.getByRole('alert')).toContainText(['already have 5']);
  await tap(page, 'Keep these photos');

  const crops = page.getByRole('img', { name: /^Photo \d/ });
  await expect(crops).toHaveCount(5);
  expect(Math.max(...(await crops.evaluateAll(differencesFromFirst)))).toBeLessThan(8);

  await show(page, [face('asha')]);
  await tap(page, 'Whisper');
  await expect(caption(page)).toHaveText('Sam.');
  await tap(page, 'Leave Whisper mode');
  await openPerson(page, 'Sam');
  await field(page, 'Hold at Could be').check();
  await tap(page, 'Whisper');
  await expect(caption(page)).toHaveText('Could be Sam?');
  await framesPass(page, 30);
  await expect(caption(page)).toHaveText('Could be Sam?');
});

test('a person is edited in two tabs, found, asked again after a year, and withdrawn', async ({
  page,
  context,
}) => {
  const name = '<b>ज़ोया</b> * =1+1 🌻';
  await page.clock.setFixedTime(new Date('2026-03-10T12:00'));
  await firstRun(page);
  await addWithoutPhotos(page, name);
  await addWithoutPhotos(page, 'Ana');
  await openPerson(page, 'ज़ोया');
  await expect(heading(page, name)).toBeVisible();
  await expect(page.getByText('10 March 2026')).toBeVisible();

  await tap(page, 'Edit details');
  await expect(field(page, 'Hair')).toBeVisible();
  const otherTab = await context.newPage();
  await otherTab.goto(page.url());
  await field(otherTab, 'Hair').fill('Long plait');
  await field(page, 'Where you met').fill('x'.repeat(81));
  await tap(otherTab, 'Save');
  await expect(otherTab.getByRole('definition')).toHaveText(['Long plait']);
  await otherTab.close();
  await tap(page, 'Save');
  await expect(page.getByText('Use at most 80 characters. This has 81.')).toBeVisible();
  await field(page, 'Where you met').fill('Café Mondegar');
  await tap(page, 'Save');
  await expect(page.getByRole('definition')).toHaveText(['Long plait', 'Café Mondegar']);

  await tap(page, 'People');
  for (const query of [' CAFE', 'plait', '\u095bोया']) {
    await page.getByRole('searchbox').fill(query);
    await expect(page.getByRole('main').getByRole('listitem')).toContainText([name]);
    await expect(page.getByText('1 person found')).toBeVisible();
  }

  await page.clock.setFixedTime(new Date('2027-03-10T12:00'));
  await page.reload();
  await expect(page.getByText('Ask again')).toHaveCount(2);
  await openPerson(page, 'Ana');
  await tap(page, 'Ask again');
  await agreeInPerson(page);
  await expect(page.getByText('10 March 2027')).toBeVisible();

  await tap(page, 'Withdraw and remove');
  await tap(page.getByRole('dialog'), 'Withdraw and remove');
  await expect(button(page, 'Add someone')).toBeVisible();
  await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(1);
});

test('the daily limit is said before anybody is asked', async ({ page }) => {
  await page.clock.setFixedTime('2026-03-10T12:00');
  await firstRun(page);
  for (const name of ['A', 'B', 'C', 'D', 'E']) await addWithoutPhotos(page, name);
  await tap(page, 'Add someone');
  await expect(page.getByText('You have added 5 people today')).toBeVisible();
  await expect(field(page, 'Name')).toBeHidden();
});
