/** Makes and plays chimes and buzz codes, the sounds that name nobody. */
import { BUZZ_PATTERNS, type BuzzCode } from '../buzz';
import { playerFor, playToEnd } from './players';
import { enqueue, type SoundOutcome } from './sound-queue';
import { voiceConfig } from './voice-config';
import { wavOf } from './wav';

interface Note {
  hertz: number;
  startMs: number;
  lengthMs: number;
}

const interval = (from: number, to: number): Note[] => [
  { hertz: from, startMs: 0, lengthMs: 140 },
  { hertz: to, startMs: 110, lengthMs: 200 },
];
const CHIMES = { rising: interval(660, 990), falling: interval(495, 330) };
export type Chime = keyof typeof CHIMES;

const CODE_HERTZ = 392;
/**
 * A tone's level, as a share of the volume. A pure tone sounds much louder than speech at the same
 * level.
 */
const SOFTNESS = 0.2;
/** Fading in and out keeps a note from clicking. */
const FADE_MS = 15;
const SAMPLE_RATE = 16_000;
const TIME_LIMIT_MS = 5000;

export const chime = (which: Chime, signal?: AbortSignal): Promise<SoundOutcome> =>
  play(CHIMES[which], signal);

/** A buzz code as sound, for when the phone can't vibrate. */
export function playCode(code: BuzzCode, signal?: AbortSignal): Promise<SoundOutcome> {
  const notes: Note[] = [];
  let startMs = 0;
  for (const [index, lengthMs] of BUZZ_PATTERNS[code].entries()) {
    if (index % 2 === 0) notes.push({ hertz: CODE_HERTZ, startMs, lengthMs });
    startMs += lengthMs;
  }
  return play(notes, signal);
}

function play(notes: readonly Note[], signal?: AbortSignal): Promise<SoundOutcome> {
  return enqueue(async (either) => {
    const sound = synthesise(notes, voiceConfig().settings.volume * SOFTNESS);
    const outcome = await playToEnd(playerFor('tones'), sound, either, TIME_LIMIT_MS);
    return outcome ?? (either.aborted ? 'dropped' : 'failed');
  }, signal);
}

/**
 * Renders notes as a WAV file. The volume goes into the samples, since iOS ignores an element's
 * own.
 */
export function synthesise(notes: readonly Note[], level: number): Blob {
  const totalMs = Math.max(...notes.map(({ startMs, lengthMs }) => startMs + lengthMs));
  const levelOf = ({ hertz, startMs, lengthMs }: Note, ms: number): number => {
    const fade = Math.min(ms - startMs, startMs + lengthMs - ms, FADE_MS) / FADE_MS;
    return fade > 0 ? fade * Math.sin((2 * Math.PI * hertz * ms) / 1000) : 0;
  };
  const samples = new Int16Array((totalMs * SAMPLE_RATE) / 1000).map((_, at) => {
    const wave = notes.reduce((sum, note) => sum + levelOf(note, (at * 1000) / SAMPLE_RATE), 0);
    return wave * level * 2 ** 15;
  });
  return wavOf(samples, SAMPLE_RATE);
}
