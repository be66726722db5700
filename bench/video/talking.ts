/** Is the one who talks picked, and nobody else? The method is in docs/lab.md. */
import { join } from 'node:path';
import type { Mouth } from '../../src/lib/face/reading';
import { Talking } from '../../src/lib/recognition/talking';
import { judge } from '../harness/report';
import { measureMouths, type Take, type Trace } from './mouths';

const TALKERS = ['a-1', 'a-2', 'b', 'c', 'd', 'e', 'f'];
const TALKER_FPS = 25;
const GIF_FPS = 12;
/** Every talker has finished their sentence by this frame. */
const SILENT_FROM = 68;
const PAIRING_MS = 3000;
/** Fifteen samples a second, the least that the app aims for, every third of them a read. */
const SAMPLE_MS = 1000 / 15;
const SAMPLES_PER_READ = 3;
/** Where the first sample falls decides which frames are seen, so each pairing is run from several. */
const PHASES_MS = [0, 22, 44];

/** The last frame, tipped to and fro twice a second. */
const SWING = 'sin(2*PI*in/12.5)';
const NOD = `trim=start_frame=73:end_frame=74,loop=24:1,setpts=N/25/TB,perspective=eval=frame:x0='14*${SWING}':x1='W-14*${SWING}':y0='-22*${SWING}':y1='-22*${SWING}'`;

/** A face's mouth at a time, in milliseconds. */
type Player = (at: number) => Mouth | null;

function play(trace: Trace, fps = TALKER_FPS): Player {
  return (at) => trace[Math.floor((at * fps) / 1000) % trace.length] ?? null;
}

/** Forwards and then backwards, so that the loop has no jump. */
const toAndFro = (trace: Trace): Trace => [...trace, ...trace.toReversed()];

/** The faces that the rule picks at some read, by their place in `players`. */
function picksAmong(players: Player[], phaseMs: number, lengthMs: number): Set<number> {
  const talking = new Talking();
  const picks = new Set<number>();
  for (let sample = 0, at = phaseMs; at < lengthMs; sample++, at += SAMPLE_MS) {
    const faces = players.flatMap((player, track) => {
      const mouth = player(at);
      return mouth ? { track, mouth, replaced: false } : [];
    });
    if (sample % SAMPLES_PER_READ > 0) talking.glimpse(faces, at);
    else {
      talking.follow(faces, at);
      const talker = talking.talkerAt(at);
      if (talker !== undefined) picks.add(talker);
    }
  }
  return picks;
}

const runAll = (pairings: Player[][], lengthMs = PAIRING_MS): Set<number>[] =>
  pairings.flatMap((players) => PHASES_MS.map((phase) => picksAmong(players, phase, lengthMs)));

function expectFirst(name: string, pairings: Player[][], leastShare = 0.9): void {
  const runs = runAll(pairings);
  const [right, wrong] = [0, 1].map((track) => runs.filter((picks) => picks.has(track)).length);
  judge(
    `${name}: the talker in ${right} of ${runs.length} runs, the other in ${wrong}`,
    (right ?? 0) >= leastShare * runs.length && wrong === 0,
  );
}

function expectNobody(name: string, pairings: Player[][], lengthMs?: number): void {
  const runs = runAll(pairings, lengthMs);
  const picked = runs.filter((picks) => picks.size > 0).length;
  judge(`${name}: somebody in ${picked} of ${runs.length} runs`, picked === 0);
}

export function judgeTalking(traces: Record<string, Trace[]>): void {
  function facesIn(name: string, count: number): Trace[] {
    const faces = traces[name] ?? [];
    if (faces.length !== count)
      throw new Error(`${name} gave ${faces.length} faces, not ${count}.`);
    return faces;
  }
  const traceOf = (name: string): Trace => facesIn(name, 1).flat();
  const talks = (name: string): Player => play(traceOf(name));
  const still = (name: string): Player => play(traceOf(name).slice(-1));
  const silent = (name: string): Player => play(toAndFro(traceOf(name).slice(SILENT_FROM)));
  const nods = (name: string): Player => play(traceOf(`${name}-nodding`));
  const pairs = (first: typeof talks, second: typeof talks): Player[][] =>
    TALKERS.flatMap((a) => TALKERS.filter((b) => b[0] !== a[0]).map((b) => [first(a), second(b)]));
  const beside = (faces: Trace[]): Player[][] =>
    faces.flatMap((face) => TALKERS.map((name) => [play(toAndFro(face), GIF_FPS), still(name)]));

  expectFirst('One held still', pairs(talks, still));
  expectFirst('One in its silent part', pairs(talks, silent));
  // Silence is a fair answer here. Only picking the one who nods is wrong.
  expectFirst('One nodding (no least share)', pairs(talks, nods), 0);
  expectNobody('Both talking', pairs(talks, talks));
  expectNobody('Nodding alone', pairs(nods, still));
  expectNobody('Smiling alone', beside(facesIn('smiling', 1)), 20_000);
  expectNobody('Tilting and turning alone', beside(facesIn('turning', 2)), 20_000);

  const changes = TALKERS.flatMap((name) => {
    const doubled = traceOf(`${name}-doubled`);
    return traceOf(name).map((mouth, frame) =>
      Math.abs((mouth?.opening ?? NaN) - (doubled[frame]?.opening ?? NaN)),
    );
  });
  const worst = Math.max(...changes);
  judge(
    `Scaled by two: the opening changes by at most ${worst.toFixed(3)} in ${changes.length} frames`,
    worst < 0.05,
  );
}

export async function checkTalking(folder: string): Promise<void> {
  const takes: Record<string, Take> = {
    smiling: { file: join(folder, 'one-person-expressions.gif') },
    turning: { file: join(folder, 'two-people-turning.gif') },
  };
  for (const name of TALKERS) {
    const file = join(folder, `talker-${name}.mpg`);
    takes[name] = { file };
    takes[`${name}-doubled`] = { file, filter: 'scale=iw*2:ih*2' };
    takes[`${name}-nodding`] = { file, filter: NOD };
  }
  const traces = await measureMouths(takes);
  judgeTalking(traces);
}
