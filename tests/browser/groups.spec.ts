import { caption, spoken, tap } from '../support/journeys';
import { expect, face, framesPass, show, test } from '../support/phone';
import { chosenSettings } from '../support/records';
import { drawnPerson, seed } from '../support/seed';

// An upright preview would crop the two at the sides away.
test.use({ viewport: { width: 1280, height: 720 } });

const rings = (page) => page.locator('[data-ring]');
const LEFT = { x: 0.27, size: 0.75 };
const RIGHT = { x: 0.73, size: 0.75 };

const SYLLABLE_MS = 420;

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

async function watch(page, ...more) {
  const people = Object.entries({ Sam: 'raj', Ana: 'asha' }).map(([name, drawing]) =>
    drawnPerson(page, name, drawing, { note: 'your neighbour' }),
  );
  await seed(page, [...(await Promise.all(people)), ...more]);
  await tap(page, 'Whisper');
}

test('every face in a group gets a ring, and of two side by side neither is named', async ({
  page,
}) => {
  await watch(page);
  const crowd = ['raj', 'mei', 'unknown', 'asha'].map((name, place) =>
    face(name, { x: place % 2 ? 0.7 : 0.3, y: place < 2 ? 0.25 : 0.75, size: 0.55 }),
  );
  await show(page, crowd);
  await expect(rings(page)).toHaveCount(4);

  await anaTalks(page);
  await expect(rings(page)).toHaveCount(2);
  await expect(rings(page).filter({ hasText: /Could be (Sam|Ana)\?/ })).toHaveCount(2);
  await framesPass(page, 30);
  expect(await spoken(page)).toEqual([]);
});

// Speech shows only in enough samples a second, so this needs the machine to itself.
test(
  'with "Speak in groups" on, the one who talks is named, at real speed',
  { tag: '@full' },
  async ({ page }) => {
    await watch(page, chosenSettings({ speakInGroups: true }));
    await anaTalks(page);
    await expect(caption(page)).toContainText('Ana, your neighbour.', { timeout: 60_000 });
    await expect(page.locator('[data-ring="maybe"]', { hasText: 'Could be Sam?' })).toBeVisible();
    expect(await spoken(page)).toEqual(['On your right: Ana, your neighbour.']);
  },
);
