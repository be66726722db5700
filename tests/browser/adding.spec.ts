import {
  agreeInPerson,
  beginAdding,
  button,
  caption,
  openPerson,
  takePhotos,
  tap,
} from '../support/journeys';
import { expect, face, show, sitting, test } from '../support/phone';
import { photoFile } from '../support/photo-files';
import { draft, samples } from '../support/records';
import { seed } from '../support/seed';

test(
  'poor photos are refused with their reason, and the same face under another name is warned of',
  { tag: '@full' },
  async ({ page }) => {
    await seed(page);
    await beginAdding(page, 'Ana');
    await agreeInPerson(page);
    await takePhotos(page, sitting(page, 'raj'));
    await page.reload();

    await test.step('good photos survive a reload, and poor ones add nothing', async () => {
      const refusals = [
        [[], 'no face'],
        [
          [face('raj', { x: 0.27, size: 0.75 }), face('mei', { x: 0.73, size: 0.75 })],
          'more than one face',
        ],
        [[face('raj', { filter: 'blur(9px)' })], 'lurred'],
        [[face('raj', { filter: 'brightness(0.2)' })], 'dark'],
        [[face('asha')], 'somebody else'],
      ];
      await expect(button(page, 'Take photo')).toBeEnabled({ timeout: 30_000 });
      for (const [scene, reason] of refusals) {
        await show(page, scene);
        await tap(page, 'Take photo');
        await expect(page.getByRole('alert')).toContainText(reason);
        await expect(page.getByText('3 photos taken')).toBeVisible();
      }
    });
    await show(page, [face('raj')]);
    await tap(page, 'Continue');
    await tap(page, 'Add Ana');
    await tap(page, 'Back to People');

    await test.step('the same face under another name is warned of', async () => {
      await beginAdding(page, 'Bea');
      await agreeInPerson(page);
      await takePhotos(page, sitting(page, 'raj'));
      await tap(page, 'Continue');
      await expect(page.getByRole('alert')).toContainText('Bea looks very like Ana');
    });
  },
);

test('during a hand-over, neither Back nor a reload shows anybody else', async ({ page }) => {
  await seed(page, samples());
  await beginAdding(page, 'Sam', { note: 'your neighbour' });
  await page.reload();
  await tap(page, 'Hand the phone to Sam');
  await expect(page.getByRole('blockquote')).toHaveText('Sam, your neighbour.');
  while (page.url().includes('/add/')) await page.goBack();
  await page.reload();
  await expect(page.getByRole('blockquote')).toBeVisible();
  await expect(page.getByText('Asha')).toBeHidden();
});

function coloursAtSides(image) {
  const context = new OffscreenCanvas(32, 32).getContext('2d');
  context.drawImage(image, 0, 0, 32, 32);
  return new Set(
    [0, 28].flatMap((x) => [...new Uint32Array(context.getImageData(x, 0, 4, 32).data.buffer)]),
  ).size;
}

/** How far each crop is from the first, in mean levels of 255. */
async function differencesFromFirst(sources) {
  const images = sources.map((src) => Object.assign(new Image(), { src }));
  await Promise.all(images.map((image) => image.decode()));
  const pixels = images.map((image) => {
    const context = new OffscreenCanvas(32, 32).getContext('2d');
    context.drawImage(image, 0, 0, 32, 32);
    return context.getImageData(0, 0, 32, 32).data;
  });
  return pixels.map(
    (data) => data.reduce((sum, value, i) => sum + Math.abs(value - pixels[0][i]), 0) / data.length,
  );
}

test(
  'photos come later, from files however they are turned, and bad files are named',
  { tag: '@full' },
  async ({ page }) => {
    await seed(page, [draft('Sam', { agreed: true })], 'app/add/#sam');
    await tap(page, 'Photos later');
    await tap(page, 'Add Sam');
    await tap(page, 'Back to People');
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

    await files.setInputFiles([
      await photoFile(page, 'asha', { filter: 'brightness(3)' }),
      await photoFile(page, 'asha', { left: 0.43 }),
    ]);
    await expect(page.getByRole('alert')).toContainText(['too bright', 'outside that photo']);

    const sources = [];
    for (const options of [
      { orientation: 1 },
      { orientation: 3 },
      { orientation: 6, width: 6000, height: 8000 },
      { orientation: 8 },
      { width: 4032, height: 3024, size: 0.08 },
    ]) {
      // One at a time, since the same picture counts once.
      if (sources.length > 0) {
        await tap(page, 'Remove photo 1');
        await tap(page, 'Remove the photo');
        await expect(page.getByText('0 photos taken')).toBeVisible();
      }
      await files.setInputFiles(await photoFile(page, 'asha', options));
      sources.push(await button(page, 'Remove photo 1').locator('img').getAttribute('src'));
    }
    for (const [shot, count] of [2, 3, 4, 5, 5].entries()) {
      await sitting(page, 'asha')(shot);
      await tap(page, 'Take photo');
      await expect(page.getByText(`${count} photos taken`)).toBeVisible();
    }
    await expect(page.getByRole('alert')).toContainText('already have 5');
    await tap(page, 'Keep these photos');

    const crops = page.getByRole('img', { name: /^Photo \d/ });
    await expect(crops).toHaveCount(5);
    expect(Math.max(...(await page.evaluate(differencesFromFirst, sources)))).toBeLessThan(8);
    expect(await crops.first().evaluate(coloursAtSides), 'nothing beside the head is kept').toBe(1);

    await show(page, [face('asha')]);
    await tap(page, 'Whisper');
    await expect(caption(page)).toHaveText('Sam.');
  },
);
