import { button, caption, field, savesDone, spoken, spokenLines, tap } from '../support/journeys';
import { expect, face, framesPass, show, test, watchCaptions } from '../support/phone';
import { person, samples } from '../support/records';
import { drawnPerson, seed } from '../support/seed';

const LINE = 'Sam, your neighbour.';
const FINGER = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0H9V9H0z" fill="#6a140c"/></svg>')}`;
const ring = (page, state) => page.locator(`[data-ring="${state}"]`);

test('somebody added is whispered once a meeting, and nobody else ever', async ({
  page,
  context,
}) => {
  const details = { note: 'your neighbour', clothes: 'green parka', whereMet: 'The lift' };
  await seed(page, [await drawnPerson(page, 'Sam', 'raj', details), ...samples()]);
  await tap(page, 'Whisper');
  await expect(page.getByText('Recognised on this phone only')).toBeVisible();
  await expect(caption(page)).toHaveText('No face in view');
  const requests = [];
  context.on(
    'request',
    (request) => request.url().startsWith('http') && requests.push(request.url()),
  );

  await test.step('Maybe first, then the line', async () => {
    await page.evaluate(() => (window.outputs.lineMs = 60_000));
    const captions = await watchCaptions(page);
    await show(page, [face('raj', { pose: { tilt: 6, smile: 0.8 } })]);
    await expect(caption(page)).toContainText(LINE);
    expect((await captions()).find((text) => text.includes('Sam'))).toMatch(
      /Could be Sam\?\s+Check: green parka/,
    );
    await expect(caption(page)).toContainText('The lift');
    await expect
      .poll(() => spokenLines(page))
      .toMatchObject([{ text: LINE, lang: 'en-GB', cut: false }]);
  });

  await test.step('another face in the same spot takes the name and the speech away', async () => {
    await show(page, [face('unknown')]);
    await expect(caption(page)).toHaveText('No match');
    expect(await spokenLines(page)).toMatchObject([{ text: LINE, cut: true }]);
    await page.evaluate(() => (window.outputs.lineMs = 50));
  });

  await test.step('a sample person is nobody on a real camera, and two faces are never Confident', async () => {
    await show(
      page,
      [face('raj', { x: 0.27, size: 0.75 }), face('mei', { x: 0.73, size: 0.75 })],
      [480, 640],
    );
    await expect(ring(page, 'maybe')).toHaveText('Could be Sam?');
    await expect(ring(page, 'no-match')).toHaveText('No match');
  });

  await test.step('the line that was cut comes again whole, and then only when asked', async () => {
    await show(page, [face('raj')]);
    await expect(caption(page)).toContainText(LINE);
    await framesPass(page, 20);
    expect(await spokenLines(page)).toMatchObject([{ cut: true }, { text: LINE, cut: false }]);
    await tap(page, 'Say that again');
    await expect.poll(() => spoken(page)).toEqual([LINE, LINE, LINE]);
    await tap(page, 'Who was that?');
    await expect(page.getByRole('dialog').getByRole('listitem')).toContainText([LINE]);
    await tap(page, 'Close');
  });

  await test.step('a frozen video drops the name, and the next good frames bring it back', async () => {
    await page.evaluate(() => (window.camera.frozen = true));
    await expect(page.getByText('Waiting for a picture')).toBeVisible();
    await expect(ring(page, 'confident')).toBeHidden();
    const captions = await watchCaptions(page);
    await page.evaluate(() => (window.camera.frozen = false));
    await expect(caption(page)).toContainText(LINE);
    expect((await captions()).find((text) => text.includes('Sam'))).toContain('Could be Sam?');
  });

  await test.step('a dark face gets a hint', async () => {
    await show(page, [face('unknown', { filter: 'brightness(0.16)' })]);
    await expect(caption(page)).toContainText('Too dark');
  });

  await test.step('a finger over the lens is told from an empty room', async () => {
    await show(page, [{ url: FINGER, size: 3 }]);
    await expect(caption(page)).toContainText('The camera is covered');
    await show(page, []);
    await expect(caption(page)).toHaveText('No face in view');
  });

  expect(requests, 'nothing is requested once the models are ready').toEqual([]);
});

test('opening Whisper mode ten times leaves one reader, one loop and no camera on', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const create = window.createImageBitmap;
    window.framesTaken = [];
    window.createImageBitmap = (source, ...rest) => {
      if (source instanceof HTMLVideoElement) window.framesTaken.push(source);
      return create(source, ...rest);
    };
  });
  await seed(page, await drawnPerson(page, 'Sam', 'raj'));
  const liveTracks = () =>
    page.evaluate(() => window.camera.tracks.filter((track) => track.readyState === 'live').length);
  for (let visit = 0; visit < 10; visit++) {
    if (visit > 0) await tap(page, 'Leave Whisper mode');
    await expect.poll(liveTracks).toBe(0);
    await tap(page, 'Whisper');
    await expect(caption(page)).toBeVisible();
  }
  await page.evaluate(() => (window.framesTaken = []));
  await expect.poll(() => page.evaluate(() => window.framesTaken.length)).toBeGreaterThan(5);
  expect(await page.evaluate(() => new Set(window.framesTaken).size)).toBe(1);
  expect(await liveTracks()).toBe(1);
  expect(page.workers(), 'the reader and its second core').toHaveLength(2);
});

test(
  'in event mode the demo camera names nobody off the list over a full cycle',
  { tag: '@full' },
  async ({ page }) => {
    await seed(page, samples(), 'app/today/');
    await tap(page, 'Pick who you will see');
    await field(page, 'Raj').check();
    await tap(page, 'Done');
    await field(page, 'Only look for these people').check();
    await page.evaluate(() => {
      // Each face that comes gets a new ring.
      window.visits = new Map();
      new MutationObserver(() => {
        for (const ring of document.querySelectorAll('[data-ring]')) {
          window.visits.set(ring, new Set(window.visits.get(ring)).add(ring.textContent.trim()));
        }
      }).observe(document.body, { subtree: true, childList: true, characterData: true });
    });
    await savesDone(page);
    await tap(page, 'People');
    await tap(page, 'Use the demo camera');

    await expect
      .poll(() => page.evaluate(() => window.visits.size), { timeout: 60_000 })
      .toBeGreaterThan(4);
    const labels = await page.evaluate(() =>
      [...window.visits.values()].flatMap((visit) => [...visit]),
    );
    expect(new Set(labels)).toEqual(new Set(['No match', 'Could be Raj?', 'Raj']));
    expect(await spoken(page)).toEqual([expect.stringMatching(/^Raj, /)]);
  },
);

test.describe('with a touch screen', () => {
  test.use({ hasTouch: true });

  test("a double tap's second half doesn't land on what has just appeared", async ({ page }) => {
    await seed(page, [person('Sam')], 'app/person/#sam');
    await tap(page, 'Remove Sam');
    const cancel = button(page.getByRole('dialog'), 'Cancel');
    await cancel.click({ trial: true });
    const { x, y, width, height } = await cancel.boundingBox();
    // The tab bar lies under the dialog's last button.
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.touchscreen.tap(x + width / 2 + 8, y + height / 2 + 8);
    await expect(page.getByRole('dialog')).toBeHidden();
    await tap(page, 'Edit details');
  });
});

test(
  'a stalled download of the models ends in a message and a retry',
  { tag: '@full' },
  async ({ page, context }) => {
    await context.route('**/models/*.bin', () => {});
    await seed(page);
    await tap(page, 'Whisper');
    await tap(page, 'Use the demo camera');
    await expect(page.getByRole('alert')).toContainText("couldn't load", { timeout: 25_000 });
    await context.unrouteAll();
    await tap(page, 'Try again');
    await expect(caption(page)).toBeVisible();
  },
);
