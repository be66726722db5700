import { button, field, heading, savesDone, tap } from '../support/journeys';
import { expect, test } from '../support/phone';
import { seed } from '../support/seed';

/** Amelia and Chloe differ only by their glasses. */
const LOOKS = {
  'Aarav Shah': ['Black hair', 'Short hair', 'Glasses'],
  'Amelia Jones': ['Blonde hair', 'Long hair', 'No glasses'],
  'Ben Okafor': ['Black hair', 'Curly hair', 'Tall'],
  'Chloe Wood': ['Blonde hair', 'Long hair', 'Glasses'],
  'Daniel Reyes': ['Brown hair', 'Short hair', 'No glasses'],
  'Esha Patel': ['Black hair', 'Long hair', 'Plaits or locs'],
};
const OTHERS = 'Farah George Hana Isla Jay Kira Leo Maya Noah Omar Priya'
  .split(' ')
  .flatMap((name) => [`${name} Hill`, `${name} Khan`]);

/** Runs in the page. Its tiles are noise, so that no copy of it could be small. */
function drawClassSheet() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1400, height: 1000 });
  const tile = new ImageData(180, 220);
  for (let at = 0; at < tile.data.length; at++) tile.data[at] = (Math.sin(at) * 1e6) & 255;
  for (let seat = 0; seat < 28; seat++)
    canvas.getContext('2d').putImageData(tile, (seat % 7) * 200, Math.floor(seat / 7) * 250);
  return canvas.toDataURL('image/jpeg').split(',')[1];
}

/** Runs in the page. The bytes in every database and cache, and the text of the other stores. */
async function readStores() {
  const result = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  function sizeOf(value) {
    if (typeof value === 'string') return value.length;
    if (!value || typeof value !== 'object') return 0;
    const own = value.byteLength ?? value.size;
    return own ?? Object.values(value).reduce((sum, part) => sum + sizeOf(part), 0);
  }
  let bytes = 0;
  for (const { name } of await indexedDB.databases()) {
    const database = await result(indexedDB.open(name));
    for (const store of database.objectStoreNames)
      bytes += sizeOf(await result(database.transaction(store).objectStore(store).getAll()));
    database.close();
  }
  for (const name of await caches.keys())
    for (const response of await (await caches.open(name)).matchAll())
      bytes += (await response.blob()).size;
  return { bytes, text: JSON.stringify([localStorage, sessionStorage, history.state]) };
}

/** Runs in the page. */
function stillOpens(src) {
  const image = Object.assign(new Image(), { src });
  return image.decode().then(
    () => true,
    () => false,
  );
}

test('a class is described from a picture that is never kept, and a look-alike is found by taps', async ({
  page,
}) => {
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  await seed(page, [], 'app/list/');
  await field(page, 'Paste names or rows').fill([...Object.keys(LOOKS), ...OTHERS].join('\n'));
  await tap(page, 'Continue');
  await field(page, 'Group').fill('Year 7');
  await tap(page, 'Add 28 people');
  await tap(page, 'Describe them');
  await expect(button(page, '1 of 28')).toBeVisible();
  await savesDone(page);
  const before = await page.evaluate(readStores);

  const buffer = Buffer.from(await page.evaluate(drawClassSheet), 'base64');
  const file = { name: 'class-sheet.jpg', mimeType: 'image/jpeg', buffer };
  await page.locator('input[type=file]').setInputFiles(file);
  const picture = page.getByAltText('Your picture of the group');
  const src = await picture.getAttribute('src');
  await tap(page, 'Zoom in');
  for (const [name, traits] of Object.entries(LOOKS)) {
    await expect(heading(page, name)).toBeVisible();
    for (const control of [...traits, 'Next']) await tap(page, control);
  }
  await expect(picture).toBeVisible();
  await savesDone(page);

  const after = await page.evaluate(readStores);
  expect(buffer.length).toBeGreaterThan(300_000);
  expect(after.bytes - before.bytes).toBeLessThan(10_000);
  expect(after.text.length).toBeLessThan(2_000);
  expect(after.text).not.toMatch(/blob:|data:|class-sheet/);
  expect(requested.filter((url) => url.includes('/models/'))).toEqual([]);

  await tap(page, 'Back');
  await expect(heading(page, 'People')).toBeVisible();
  expect(await page.evaluate(stillOpens, `${src}#again`)).toBe(false);
  await page.reload();
  await tap(page, 'Year 7');
  await tap(page, 'Describe them');
  await expect(button(page, '7 of 28')).toBeVisible();

  await tap(page, 'Back');
  await page.evaluate(() => {
    window.taps = 0;
    addEventListener('pointerdown', () => window.taps++, true);
  });
  await tap(page, 'By look');
  await tap(page, 'Blonde hair');
  await expect(page.getByText('2 people found')).toBeVisible();
  await tap(page, 'Glasses');
  await expect(page.getByText('1 person found')).toBeVisible();
  await page.getByRole('main').getByRole('listitem').first().getByRole('link').click();
  await expect(heading(page, 'Chloe Wood')).toBeVisible();
  expect(await page.evaluate('taps')).toBeLessThanOrEqual(5);
});
