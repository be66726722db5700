/** Talker a is added. Are they named, and everybody else not? */
import { expect } from '@playwright/test';
import { SOFTWARE_WEBGL } from '../../tests/support/chromium';
import { addPerson, firstRun, spoken, tap } from '../../tests/support/journeys';
import { judge } from '../harness/report';
import { withCamera, type Phone, type ReelMaker } from './phone';
import type { ReelScene } from './reel';
import { loadModels, startWatching, watchUntil, type Read } from './watch';

export const LINE = 'Sam, your neighbour.';
const OTHERS = ['b', 'c', 'd', 'e', 'f'];

export const WALL: ReelScene = { seconds: 0.6 };
export const talker = (name: string, seconds = 3): ReelScene => ({
  clip: `talker-${name}.mpg`,
  seconds,
});

export function addTalker(phone: Phone, film: ReelMaker): Promise<void> {
  return withCamera(phone, film([talker('a-1')]), async (page) => {
    await firstRun(page);
    await addPerson(page, 'Sam', { note: 'your neighbour' });
  });
}

/** `quick` shows the others only straight after talker a, which is the harder case. */
export async function checkNames(phone: Phone, film: ReelMaker, quick = false): Promise<void> {
  const sam = talker('a-2');
  const others = OTHERS.map((other) => talker(other, 1.2));
  const scenes = [
    WALL,
    ...others.flatMap((other) => [sam, other]),
    ...(quick ? [] : others.flatMap((other) => [WALL, other])),
  ];
  const ringsIn = (reads: Read[], scene: number): string[] =>
    reads.flatMap((read) => (read.scene === scene ? read.rings : []));
  const hasSeenAll = (reads: Read[]): boolean =>
    scenes.every((scene, index) => {
      const rings = ringsIn(reads, index);
      return scene === WALL || (scene === sam ? rings.includes('confident') : rings.length > 1);
    });

  await withCamera(phone, film(scenes), async (page) => {
    await loadModels(page);
    await startWatching(page);
    const reads = await watchUntil(page, hasSeenAll, 150_000);

    scenes.forEach((scene, index) => {
      if (scene === WALL) return;
      const rings = ringsIn(reads, index);
      const count = (state: string): number => rings.filter((ring) => ring === state).length;
      if (scene === sam) {
        const named = count('confident');
        return judge(`${sam.clip}: named for ${named} of ${rings.length} faces read`, named > 0);
      }
      const when = scenes[index - 1] === sam ? 'straight after talker a' : 'alone';
      judge(
        `${scene.clip}, ${when}: "No match" for ${count('no-match')} of ${rings.length} faces read`,
        rings.length > 0 && count('no-match') === rings.length,
      );
    });

    const lines = await spoken(page);
    const spokenIn = reads.find((read) => read.lines > 0)?.scene ?? NaN;
    judge(`Spoken: ${JSON.stringify(lines)}`, lines.join() === LINE && scenes[spokenIn] === sam);
  });
}

export async function checkWebgl(phone: Phone, film: ReelMaker): Promise<void> {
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
