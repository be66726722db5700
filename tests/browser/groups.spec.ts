import { addPerson, caption, field, firstRun, spoken, tap } from '../support/journeys';
import { expect, face, framesPass, show, test } from '../support/phone';

const rings = (page) => page.locator('[data-ring]');
const LEFT = { x: 0.27, size: 0.75 };
const RIGHT = { x: 0.73, size: 0.75 };

const SYLLABLE_MS = 420;

/** Speech shows only in enough samples a second. In slow motion a busy machine has time for them. */
function slowDown(page, factor) {
  return page.evaluate((factor) => {
    const [now, wait] = [performance.now.bind(performance), setTimeout];
    const start = now();
    performance.now = () => start + (now() - start) / factor;
    window.setTimeout = (action, ms = 0) => wait(action, ms * factor);
  }, factor);
}

/** Sam is on the left with his mouth shut, and Ana on the right says "ba-ba-ba". */
function anaTalks(page) {
  const scenes = [0, 0.7].map((mouthOpen) => [
    face('raj', LEFT),
    face('asha', { ...RIGHT, pose: { mouthOpen } }),
  ]);
  return page.evaluate(
    ([scenes, ms]) => {
      const move = (beat) => {
        window.camera.show(scenes[beat % 2]);
        setTimeout(() => move(beat + 1), ms);
      };
      move(0);
    },
    [scenes, SYLLABLE_MS / 2],
  );
}

test('every face in a group gets a ring, and only the talker a name', async ({ page }) => {
  await firstRun(page);
  for (const [name, drawing] of Object.entries({ Sam: 'raj', Ana: 'asha' })) {
    await show(page, [face(drawing)]);
    await addPerson(page, name, { note: 'your neighbour' });
    await tap(page, 'Back to People');
  }

  await test.step('four faces get four rings', async () => {
    const crowd = ['raj', 'mei', 'unknown', 'asha'].map((name, place) =>
      face(name, { x: place % 2 ? 0.7 : 0.3, y: place < 2 ? 0.25 : 0.75, size: 0.55 }),
    );
    await show(page, crowd);
    await tap(page, 'Whisper');
    await expect(rings(page)).toHaveCount(4);
  });

  await test.step('of two people side by side neither is named, whoever talks', async () => {
    await anaTalks(page);
    await expect(rings(page)).toHaveCount(2);
    await expect(rings(page).filter({ hasText: /Could be (Sam|Ana)\?/ })).toHaveCount(2);
    await framesPass(page, 30);
    expect(await spoken(page)).toEqual([]);
    await tap(page, 'Leave Whisper mode');
  });

  await test.step('with "Speak in groups" on, the one who talks is', async () => {
    await tap(page, 'Settings');
    await page.getByRole('main').getByRole('link', { name: 'Recognition' }).click();
    await field(page, 'Speak in groups').check();
    await slowDown(page, 3);
    await tap(page, 'Whisper');
    await expect(caption(page)).toContainText('Ana, your neighbour.', { timeout: 60_000 });
    await expect(page.locator('[data-ring="maybe"]', { hasText: 'Could be Sam?' })).toBeVisible();
    expect(await spoken(page)).toEqual(['Ana, your neighbour.']);
  });
});
