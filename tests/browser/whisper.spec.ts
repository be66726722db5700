import {
  addPerson,
  button,
  caption,
  field,
  firstRun,
  spoken,
  spokenLines,
  tap,
} from '../support/journeys';
import { expect, face, show, test, watchCaptions } from '../support/phone';

const LINE = 'Sam, your neighbour.';
const ring = (page, state) => page.locator(`[data-ring="${state}"]`);

async function withSam(page, options) {
  await firstRun(page, options);
  await show(page, [face('raj')]);
  await addPerson(page, 'Sam', {
    note: 'your neighbour',
    clothes: 'green parka',
    whereMet: 'The lift',
  });
  await show(page, []);
  await tap(page, 'Try Whisper mode');
}

test('somebody added is whispered once a meeting, and nobody else ever', async ({ page }) => {
  await withSam(page);
  await expect(page.getByText('Recognised on this phone only')).toBeVisible();
  await expect(caption(page)).toHaveText('No face in view');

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
    await show(page, [face('raj', { x: 0.27, size: 0.75 }), face('mei', { x: 0.73, size: 0.75 })]);
    await expect(ring(page, 'maybe')).toHaveText('Could be Sam?');
    await expect(ring(page, 'no-match')).toHaveText('No match');
  });

  await test.step('the same meeting goes on in silence, until asked', async () => {
    await show(page, [face('raj')]);
    await expect(caption(page)).toContainText(LINE);
    expect(await spoken(page)).toEqual([LINE]);
    await tap(page, 'Say that again');
    await expect.poll(() => spoken(page)).toEqual([LINE, LINE]);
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
});

test('the ring sits on the face with either camera, cropped or rotated', async ({ page }) => {
  await withSam(page);
  // The preview covers the screen, so a frame's sides are cropped away.
  async function expectRingAt(share, [frameWidth, frameHeight]) {
    const { width, height } = page.viewportSize();
    const shownWidth = frameWidth * Math.max(width / frameWidth, height / frameHeight);
    const centre = async () => {
      const box = await ring(page, 'confident').boundingBox();
      return Math.abs(box.x + box.width / 2 - (width / 2 + (share - 0.5) * shownWidth));
    };
    await expect.poll(centre).toBeLessThan(20);
  }

  await show(page, [face('raj', { x: 0.3, size: 0.8 })], [480, 640]);
  await expectRingAt(0.3, [480, 640]);

  await tap(page, 'Switch camera');
  await field(page, 'Front').check();
  await tap(page, 'Done');
  await expect(page.locator('video')).toHaveCSS('scale', '-1 1');
  await expectRingAt(0.7, [480, 640]);
  const mirrorsAboveLabel = await ring(page, 'confident')
    .getByText('Sam')
    .evaluate((label) => {
      const ancestors = [];
      for (let node = label; node; node = node.parentElement)
        ancestors.push(getComputedStyle(node));
      return ancestors.filter(
        ({ scale, transform }) => /^(matrix\()?-/.test(scale) || transform.includes('(-'),
      ).length;
    });
  expect(mirrorsAboveLabel).toBe(0);

  await page.setViewportSize({ width: 844, height: 390 });
  await show(page, [face('raj', { x: 0.3, size: 0.8 })], [640, 480]);
  await expectRingAt(0.7, [640, 480]);
});

test('without the earbud check Halo buzzes, and a change of audio device takes a Yes back', async ({
  page,
}) => {
  await withSam(page, { earbud: 'Skip for now' });
  await tap(page.getByRole('dialog'), 'Skip for now');
  await show(page, [face('raj')]);
  await expect(caption(page)).toContainText(LINE);
  await expect.poll(() => page.evaluate('outputs.buzzes')).toEqual([[90, 110, 90]]);
  expect(await spoken(page)).toEqual([]);

  await tap(page, 'No earbud check yet');
  await tap(page, 'Yes');
  await expect(button(page, 'No earbud check yet')).toBeHidden();
  await page.evaluate(() => navigator.mediaDevices.dispatchEvent(new Event('devicechange')));
  await expect(button(page, 'No earbud check yet')).toBeVisible();
});

test('opening Whisper mode ten times leaves one worker, one loop and no camera on', async ({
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
  await firstRun(page);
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
  expect(page.workers()).toHaveLength(1);
});

test('each camera error says what happened, and offers a retry and the demo', async ({ page }) => {
  await firstRun(page);
  await page.evaluate(() => (window.camera.failure = 'NotAllowedError'));
  await tap(page, 'Whisper');
  await expect(page.getByRole('alert')).toContainText('blocked');
  await expect(button(page, 'Use the demo camera')).toBeVisible();
  for (const [failure, words] of [
    ['NotFoundError', 'No camera'],
    ['NotReadableError', 'Another app'],
    ['AbortError', "couldn't start"],
  ]) {
    await page.evaluate((name) => (window.camera.failure = name), failure);
    await tap(page, 'Try again');
    await expect(page.getByRole('alert')).toContainText(words);
  }
  await page.evaluate(() => (window.camera.failure = undefined));
  await tap(page, 'Try again');
  await expect(caption(page)).toBeVisible();
  await page.evaluate(() => window.camera.tracks.at(-1).dispatchEvent(new Event('ended')));
  await expect(page.getByRole('alert')).toContainText('has stopped');
});
