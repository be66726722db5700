/** Halo on real video. docs/benchmarks.md has the methods. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { fromCaller } from './harness/report';
import { withClipPlayer } from './video/clip-player';
import { facesBeside } from './video/clips';
import { addTalker, checkNames, checkWebgl } from './video/names';
import { checkOpening } from './video/opening';
import { measureGroup, measureReads, measureTimeToLine } from './video/pace';
import { withPhone } from './video/phone';
import { checkStrangers } from './video/strangers';
import { checkTalking } from './video/talking';

const FLAG = { type: 'boolean' } as const;
const { values, positionals } = parseArgs({
  options: { quick: FLAG, names: FLAG, pace: FLAG, strangers: FLAG, talking: FLAG, mouths: FLAG },
  allowPositionals: true,
});
const wants = (part: keyof typeof values): boolean =>
  values[part] ?? Object.keys(values).length === 0;

function refuse(why: string): never {
  console.error(
    `${why}\nUsage: npm run bench:video -- FOLDER [--quick] [--names] [--pace] [--strangers] [--talking] [--mouths]`,
  );
  process.exit(2);
}

const folder = fromCaller(positionals[0] ?? '');
if (!existsSync(join(folder, 'talker-a-1.mpg'))) refuse(`${folder} holds no talker-a-1.mpg.`);
const hasPeople = existsSync(facesBeside(folder));
if (wants('strangers') && !hasPeople) {
  const why = `The people to add are missing: there is no ${facesBeside(folder)}.`;
  if (values.strangers) refuse(why);
  console.log(`${why} The check with 50 people is left out.`);
}

if (values.quick || wants('names') || wants('pace')) {
  await withPhone(folder, async (phone, film) => {
    await addTalker(phone, film);
    if (values.quick || wants('names')) await checkNames(phone, film, values.quick);
    if (wants('names')) await checkWebgl(phone, film);
    if (wants('pace')) {
      await measureTimeToLine(phone, film);
      await measureGroup(phone, film);
      await measureReads(phone, film);
    }
  });
}

if (wants('strangers') || wants('talking') || wants('mouths')) {
  await withClipPlayer(folder, async (player) => {
    if (wants('strangers') && hasPeople) await checkStrangers(player);
    if (wants('talking')) await checkTalking(player);
    if (wants('mouths') || wants('talking')) await checkOpening(player);
  });
}
