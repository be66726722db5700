/** Talker a is added. Are they named, and everybody else not? */
import { expect } from '@playwright/test';
import { SOFTWARE_WEBGL } from '../../tests/support/chromium';
import { addPerson, firstRun, spoken, tap } from '../../tests/support/journeys';
import { judge } from '../harness/report';
import { withCamera, type Phone } from './phone';
import type { Scene } from './reel';
import { watchReel } from './watch';

const LINE = 'Sam, your neighbour.';
const OTHERS = ['b', 'c', 'd', 'e', 'f'];

/** Makes a reel from scenes whose clips are named as in the video folder. */
export type Studio = (scenes: readonly Scene[]) => string;

const talker = (name: string, seconds = 3): Scene => ({ clip: `talker-${name}.mpg`, seconds });

export function addTalker(phone: Phone, film: Studio): Promise<void> {
  return withCamera(phone, film([talker('a-1')]), async (page) => {
    await firstRun(page);
    await addPerson(page, 'Sam', { note: 'your neighbour' });
  });
}

export async function checkNames(phone: Phone, film: Studio): Promise<void> {
  const sam = talker('a-2', 4);
  const scenes = [
    { seconds: 2 },
    ...OTHERS.flatMap((other) => [sam, talker(other)]),
    ...OTHERS.flatMap((other) => [{ seconds: 0.6 }, talker(other)]),
    { seconds: 2 },
  ];
  const viewing = await withCamera(phone, film(scenes), (page) => watchReel(page, scenes.length));

  scenes.forEach((scene, index) => {
    if (!scene.clip) return;
    const reads = viewing.reads.filter((read) => read.scene === index);
    const rings = reads.flatMap((read) => read.rings);
    if (scene === sam) {
      const named = rings.filter((ring) => ring === 'confident').length;
      return judge(`${scene.clip}: named on ${named} of ${reads.length} reads`, named > 0);
    }
    const unmatched = rings.filter((ring) => ring === 'no-match').length;
    const when = scenes[index - 1] === sam ? 'straight after talker a' : 'alone';
    judge(
      `${scene.clip}, ${when}: "No match" for ${unmatched} of ${rings.length} faces read`,
      unmatched > 0 && unmatched === rings.length,
    );
  });

  const [line] = viewing.spoken;
  const spokenIn = viewing.reads.find((read) => read.lines > 0)?.scene;
  judge(
    `Spoken: ${viewing.spoken.map(({ text }) => `"${text}"`).join(', ') || 'nothing'}`,
    viewing.spoken.length === 1 && line?.text === LINE && spokenIn === 1,
  );
  if (line) {
    const seconds = (line.at - (viewing.appearedAt[1] ?? NaN)) / 1000;
    console.log(`Time to the line: ${seconds.toFixed(2)} s`);
  }
}

export async function checkWebgl(phone: Phone, film: Studio): Promise<void> {
  await withCamera(
    phone,
    film([talker('a-2')]),
    async (page) => {
      await page.goto('app/?backend=webgl');
      await tap(page, 'Whisper');
      await expect.poll(() => spoken(page), { timeout: 180_000 }).not.toEqual([]);
      const backend = await page.locator('[data-backend]').getAttribute('data-backend');
      const lines = await spoken(page);
      judge(
        `Spoken on ${backend}: "${lines.join('", "')}"`,
        backend === 'webgl' && lines.join() === LINE,
      );
    },
    SOFTWARE_WEBGL,
  );
}
