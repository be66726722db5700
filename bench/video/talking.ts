/** With two clips side by side, is the one who talks picked, and nobody else? */
import { Recognizer } from '../../src/lib/engines/recognition/recognizer';
import type { Reader } from '../harness/readers';
import { judge } from '../harness/report';
import { playFrames, type ClipPlayer, type VideoClip } from './clip-player';
import { SMILING, talkersIn, TURNING } from './clips';

const LEAST_SHARE = 0.9;
/** The least that the app aims for. A slow phone then has time for three reads a second. */
const SAMPLE_MS = 1000 / 15;
const SAMPLES_PER_READ = 5;
const PAIRING_MS = 3000;
/** Every talker has finished their sentence this long before the end of their clip. */
export const SILENT_SECONDS = 0.3;

/** The first frame, tipped to and fro twice a second. */
const SWING = 'sin(2*PI*in/12.5)';
const NOD = `trim=end_frame=1,loop=24:1,setpts=N/25/TB,perspective=eval=frame:x0='14*${SWING}':x1='W-14*${SWING}':y0='-22*${SWING}':y1='-22*${SWING}'`;

/** A clip, and which of its frames shows when the clip's own clock has reached `tick`. */
interface Part {
  clip: VideoClip;
  frameAt: (tick: number) => number;
}

const plays = (clip: VideoClip): Part => ({ clip, frameAt: (tick) => tick % clip.frames });
const still = (clip: VideoClip): Part => ({ clip, frameAt: () => 0 });

/** Its last `count` frames, back and forth so that there is no jump. */
const toAndFro = (clip: VideoClip, count = clip.frames): Part => ({
  clip,
  frameAt: (tick) => clip.frames - count + Math.abs((tick % (2 * count - 2)) - (count - 1)),
});
const silent = (clip: VideoClip): Part => toAndFro(clip, Math.round(SILENT_SECONDS * clip.fps));

interface Picks {
  first: boolean;
  second: boolean;
}

/**
 * Whether the rule ever picks each of two faces. `take` varies their sides and the frames sampled.
 */
async function picksIn(parts: Part[], take: number, ms: number, reader: Reader): Promise<Picks> {
  const isSwapped = take % 2 === 1;
  const placed = isSwapped ? parts.toReversed() : parts;
  const timeOf = (sample: number): number => (sample + (take % 5) / 5) * SAMPLE_MS;
  const shots = Array.from({ length: Math.round(ms / SAMPLE_MS) }, (_, sample) => ({
    frames: placed.map(({ clip, frameAt }) =>
      frameAt(Math.floor((timeOf(sample) * clip.fps) / 1000)),
    ),
    isRead: sample % SAMPLES_PER_READ === 0,
  }));
  const clips = placed.map(({ clip }) => clip);

  const recognizer = new Recognizer();
  const picks = { first: false, second: false };
  let mostFaces = 0;
  for (const [sample, seen] of (await playFrames(reader, clips, shots)).entries()) {
    const at = timeOf(sample);
    if (!('faces' in seen)) {
      recognizer.talking.addMouthSamples(seen, at);
      continue;
    }
    recognizer.observe(seen, at, [], { speakInGroups: true });
    mostFaces = Math.max(mostFaces, seen.faces.length);
    const talker = seen.faces.find(({ track }) => track === recognizer.talking.talkerAt(at));
    if (!talker) continue;
    const isOnRight = talker.box.x + talker.box.width / 2 > seen.width / 2;
    picks[isOnRight === isSwapped ? 'first' : 'second'] = true;
  }
  if (mostFaces !== 2) throw new Error(`A pairing showed ${mostFaces} faces, not two.`);
  return picks;
}

export async function checkTalking({ folder, load, each }: ClipPlayer): Promise<void> {
  const playAll = (pairings: Part[][], ms = PAIRING_MS): Promise<Picks[]> =>
    each([...pairings.entries()], ([take, parts], reader) => picksIn(parts, take, ms, reader));

  async function expectFirst(name: string, pairings: Part[][], leastShare: number): Promise<void> {
    const runs = await playAll(pairings);
    const right = runs.filter(({ first }) => first).length;
    const wrong = runs.filter(({ second }) => second).length;
    judge(
      `${name}: the talker picked in ${right} of ${runs.length} pairings, the other in ${wrong}`,
      right >= leastShare * runs.length && wrong === 0,
    );
  }

  async function expectNobody(name: string, pairings: Part[][], ms?: number): Promise<void> {
    const runs = await playAll(pairings, ms);
    const picked = runs.filter(({ first, second }) => first || second).length;
    judge(`${name}: somebody picked in ${picked} of ${runs.length} pairings`, picked === 0);
  }

  // Somebody with two clips plays one as `early` and the other as `late`.
  const people = await each(talkersIn(folder), async ([first = '', last]) => {
    const early = await load(first);
    const nodding = await load(first, { filter: NOD });
    return { early, late: last ? await load(last) : early, nodding };
  });
  const pairs = people.flatMap((a, i) =>
    people.flatMap((b, j) =>
      a === b ? [] : { a, b, step: (j - i + people.length) % people.length, isOnce: i < j },
    ),
  );
  const unordered = pairs.filter(({ isOnce }) => isOnce);
  const neighbours = pairs.filter(({ step }) => step === 1);

  const besideStill = pairs.map(({ a, b }) => [plays(a.early), still(b.late)]);
  await expectFirst('One held still', besideStill, LEAST_SHARE);
  const besideSilent = pairs.map(({ a, b }) => [plays(a.late), silent(b.early)]);
  await expectFirst('One in its silent part', besideSilent, LEAST_SHARE);
  // Silence is a fair answer here. Only picking the one who nods is wrong.
  const besideNodding = neighbours.map(({ a, b }) => [plays(a.early), plays(b.nodding)]);
  await expectFirst('One nodding (no least share)', besideNodding, 0);

  const bothTalking = unordered.map(({ a, b }) => [plays(a.late), plays(b.late)]);
  await expectNobody('Both talking', bothTalking);
  const nodding = neighbours.map(({ a, b }) => [plays(a.nodding), still(b.early)]);
  await expectNobody('Nodding alone', nodding);
  const smiling = toAndFro(await load(SMILING));
  const smiles = people.slice(0, 2).map(({ early }) => [smiling, still(early)]);
  await expectNobody('Smiling alone', smiles, 7000);
  await expectNobody('Tilting and turning alone', [[plays(await load(TURNING))]], 5000);
}
