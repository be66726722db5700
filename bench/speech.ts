/** npm run bench:speech -- [--json FILE] [--quick]. The method is in docs/benchmarks.md. */
import { parseArgs } from 'node:util';
import type { Page } from '@playwright/test';
import { judge, percent, writeJson } from './harness/report';
import { withHarnessPage } from './harness/with-page';
import { CLIPS_FOLDER, hasClips, readClips } from './speech/clips';
import { memoryOf } from './speech/memory';
import type { Run } from './speech/page';
import { wordErrorRate } from './speech/word-errors';

const MAX_WORD_ERROR = 0.12;
const MAX_CHUNKING_COST = 0.02;
const MAX_REAL_TIME_FACTOR = 0.3;
/** Keeping the sound, the likeliest leak, would add more than twice this. */
const MAX_MEMORY_GROWTH = 1.05;
const PAUSE_SECONDS = 1;
const LONG_SECONDS = 20 * 60;
/** Of readings about a minute apart. The first few are left out, while the worker warms up. */
const MEMORY_WINDOW = 3;

const { json, quick } = parseArgs({
  options: { json: { type: 'string' }, quick: { type: 'boolean' } },
}).values;
if (!hasClips()) {
  console.error(`No clips in ${CLIPS_FOLDER}. Install Debian's pocketsphinx-testdata.`);
  process.exit(1);
}
const clips = readClips();
const said = clips.map(({ text }) => text).join(' ');

const sum = (values: number[]): number => values.reduce((a, b) => a + b);
const paceOf = (runs: Run[]): number =>
  sum(runs.map((run) => run.workSeconds)) / sum(runs.map((run) => run.audioSeconds));

async function record(page: Page, pause: number): Promise<Run> {
  await page.evaluate(() => window.speech.startRecording());
  return page.evaluate((seconds) => window.speech.play([seconds], true), pause);
}

async function measureClips(page: Page): Promise<object> {
  const whole = wordErrorRate(said, await page.evaluate(() => window.speech.readEachWhole()));
  console.log(`        each clip whole: word error ${percent(whole)}`);
  const runs = {
    withPauses: await record(page, PAUSE_SECONDS),
    withoutPauses: await record(page, 0),
  };
  const errors = Object.entries(runs).map(([name, { text }]) => {
    const error = wordErrorRate(said, text);
    const limits = `at most ${percent(MAX_WORD_ERROR)}, and ${percent(MAX_CHUNKING_COST)} above whole`;
    const limit = Math.min(MAX_WORD_ERROR, whole + MAX_CHUNKING_COST);
    judge(`${name}: word error ${percent(error)} (${limits})`, error <= limit);
    return [name, error] as const;
  });

  const realTimeFactor = paceOf(Object.values(runs));
  judge(
    `${realTimeFactor.toFixed(2)} of real time (at most ${MAX_REAL_TIME_FACTOR})`,
    realTimeFactor <= MAX_REAL_TIME_FACTOR,
  );
  return {
    wordErrorRate: Math.max(...errors.map(([, error]) => error)),
    wordErrorRates: { whole, ...Object.fromEntries(errors) },
    realTimeFactor,
  };
}

/** One recording, of the clips with and without pauses by turns. */
async function measureLongRecording(page: Page): Promise<object> {
  await page.evaluate(() => window.speech.startRecording());
  const runs: Run[] = [];
  const megabytes: number[] = [];
  for (let seconds = 0, isLast = false; !isLast;) {
    isLast = seconds + (runs[0]?.audioSeconds ?? 0) >= LONG_SECONDS;
    const turn = { pauses: [PAUSE_SECONDS, 0], isLast };
    const run = await page.evaluate((t) => window.speech.play(t.pauses, t.isLast), turn);
    seconds += run.audioSeconds;
    runs.push(run);
    megabytes.push(await memoryOf(page));
  }

  // The lowest of a few readings, since freed memory goes back to the system only now and then.
  const early = Math.min(...megabytes.slice(MEMORY_WINDOW, 2 * MEMORY_WINDOW));
  const late = Math.min(...megabytes.slice(-MEMORY_WINDOW));
  judge(
    `20 minutes: memory ${early} MB early, ${late} MB late (at most ${MAX_MEMORY_GROWTH} times)`,
    late <= early * MAX_MEMORY_GROWTH,
  );
  const heard = runs.map(({ text }) => text).join(' ');
  const error = wordErrorRate(`${said} `.repeat(2 * runs.length), heard);
  judge(`20 minutes: word error ${percent(error)}`, error <= MAX_WORD_ERROR);
  return {
    wordErrorRate: error,
    realTimeFactor: paceOf(runs),
    memoryGrowth: late / early,
    megabytes,
  };
}

async function measure(page: Page): Promise<object> {
  const sounds = clips.map(({ samples }) => samples);
  await page.evaluate(
    (samples) => window.speech.load(JSON.parse(samples) as number[][]),
    JSON.stringify(sounds),
  );
  return {
    ...(await measureClips(page)),
    ...(!quick && { long: await measureLongRecording(page) }),
  };
}

const figures = await withHarnessPage({}, measure, 'speech');
if (json) writeJson(json, figures);
