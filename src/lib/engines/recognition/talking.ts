/**
 * Which of several faces is talking, from their mouths alone. docs/benchmarks.md has the
 * measurements.
 */
import type { Mouth, MouthSample } from '../face/reading';
import { RingBuffer } from './ring-buffer';

/**
 * How far back a mouth is judged: the length of a short sentence. Some people part their lips
 * clearly only once or twice in one.
 */
const WINDOW_MS = 2000;
/**
 * The least time for which a face must be watched. With less, it may only have paused between two
 * words.
 */
const MIN_WATCHED_MS = 1500;
/**
 * The fewest samples a second, and the longest gap between two. Past either, whole syllables go
 * unseen.
 */
const MIN_RATE = 8;
const MAX_GAP_MS = 300;
/**
 * The least change of opening that counts as a stroke of the lips. Jitter mostly stays under it.
 */
const STROKE = 0.1;
/**
 * Parted lips jitter more, so a stroke must be at least STROKE + STILL_JITTER × the smaller of its
 * two openings.
 */
const STILL_JITTER = 0.25;
/**
 * Takes the place of `STILL_JITTER` for a stroke of speech, which must also stand out from the
 * jitter of a nodding head.
 */
const NODDING_JITTER = 0.75;
/**
 * Every sentence closes the lips to this share of their widest. Parted lips on a nodding head
 * don't.
 */
const NEARLY_SHUT = 0.3;
/**
 * The fewest strokes that count as talking: open, shut, open, shut. A smile, a yawn or a breath
 * makes only two.
 */
const TALKING_STROKES = 4;
/** A stroke that moves the mouth's corners this far is a smile coming or going. */
const SMILE_STRETCH = 0.15;
/**
 * The least range of mouth width that is assumed. Until a face has shown this much, jitter would
 * pass for its whole range.
 */
const MIN_WIDTH_RANGE = 0.15;
/**
 * The widest opening that can count as shut. The mesh leaves up to this much between full or
 * moustached lips.
 */
const MAX_RESTING_OPENING = 0.2;
/** How many samples are kept for each face: five seconds at the lab's rate. */
const SAMPLES_HELD = 150;

/**
 * What a mouth is doing. `unsure` means too few samples, or some movement that isn't clearly
 * speech.
 */
export type Activity = 'talking' | 'quiet' | 'unsure';

interface Watched {
  since: number;
  samples: RingBuffer<keyof Mouth>;
  /** The opening at which this face's lips are taken to be shut. */
  resting: number;
  narrowest: number;
  widest: number;
}

export class Talking {
  #faces = new Map<number, Watched>();

  /** Follows the faces of the latest read, and forgets every other face. */
  follow(faces: readonly (MouthSample & { replaced: boolean })[], at: number): void {
    const earlier = this.#faces;
    this.#faces = new Map(
      faces.map(({ track, replaced }) => [track, (!replaced && earlier.get(track)) || newFace(at)]),
    );
    this.addMouthSamples(faces, at);
  }

  addMouthSamples(samples: readonly MouthSample[], at: number): void {
    for (const { track, mouth } of samples) {
      const face = this.#faces.get(track);
      if (!face || !Number.isFinite(mouth.opening + mouth.width)) continue;
      face.samples.push(at, mouth);
      face.resting = Math.min(face.resting, mouth.opening);
      face.narrowest = Math.min(face.narrowest, mouth.width);
      face.widest = Math.max(face.widest, mouth.width);
    }
  }

  /**
   * A face's mouth at a given time, scaled to that face: the opening counts from its own rest, and
   * the width runs from 0 to 1 over its range.
   */
  mouthAt(track: number, at: number): Mouth | undefined {
    const face = this.#faces.get(track);
    const mouth = face?.samples.sampleAt(at);
    if (!face || !mouth) return undefined;
    const range = Math.max(face.widest - face.narrowest, MIN_WIDTH_RANGE);
    return {
      opening: (mouth.opening - face.resting) / (1 - face.resting),
      width: 0.5 + (mouth.width - (face.widest + face.narrowest) / 2) / range,
    };
  }

  activityOf(track: number, at: number): Activity {
    const recent = this.#recent(track, at);
    if (!areEnough(recent, at)) return 'unsure';
    const mouths = recent.map(({ sample }) => sample);
    if (strokesIn(mouths, STILL_JITTER).length === 0) return 'quiet';
    const openings = mouths.map(({ opening }) => opening);
    if (Math.min(...openings) > NEARLY_SHUT * Math.max(...openings)) return 'unsure';
    const spoken = strokesIn(mouths, NODDING_JITTER).filter(
      ([from, to]) => Math.abs(to.width - from.width) < SMILE_STRETCH,
    );
    return spoken.length >= TALKING_STROKES ? 'talking' : 'unsure';
  }

  /** The track of the one who is clearly talking while everybody else is clearly not. */
  talkerAt(at: number): number | undefined {
    const [track, ...others] = [...this.#faces.keys()].filter(
      (one) => this.activityOf(one, at) !== 'quiet',
    );
    if (track === undefined || others.length > 0) return undefined;
    return this.activityOf(track, at) === 'talking' ? track : undefined;
  }

  /** Whether every face but this one is clearly not talking. */
  areOthersQuiet(track: number | undefined, at: number): boolean {
    return [...this.#faces.keys()].every(
      (other) => other === track || this.activityOf(other, at) === 'quiet',
    );
  }

  /**
   * Whether samples come too slowly to tell who is talking: several faces have long been in view,
   * and none of them has enough.
   */
  hasTooFewSamples(at: number): boolean {
    const longInView = [...this.#faces].filter(([, { since }]) => at - since > 2 * WINDOW_MS);
    return (
      longInView.length > 1 &&
      longInView.every(([track]) => !areEnough(this.#recent(track, at), at))
    );
  }

  #recent(track: number, at: number): { at: number; sample: Mouth }[] {
    return this.#faces.get(track)?.samples.between(at - WINDOW_MS, at) ?? [];
  }
}

function newFace(since: number): Watched {
  return {
    since,
    samples: new RingBuffer(SAMPLES_HELD),
    resting: MAX_RESTING_OPENING,
    narrowest: Infinity,
    widest: -Infinity,
  };
}

function areEnough(samples: readonly { at: number }[], now: number): boolean {
  const watchedMs = now - (samples[0]?.at ?? now);
  return (
    watchedMs >= MIN_WATCHED_MS &&
    samples.length >= (MIN_RATE * watchedMs) / 1000 &&
    samples.every(({ at }, index) => (samples[index + 1]?.at ?? now) - at <= MAX_GAP_MS)
  );
}

type Stroke = [from: Mouth, to: Mouth];

/** The movements of the lips, which open and close in turn. Each runs on until it is reversed. */
function strokesIn(mouths: readonly Mouth[], jitter: number): Stroke[] {
  const strokes: Stroke[] = [];
  for (const [index, mouth] of mouths.entries()) {
    const last = strokes.at(-1);
    const isFarFrom = ({ opening }: Mouth): boolean =>
      Math.abs(mouth.opening - opening) >= STROKE + jitter * Math.min(mouth.opening, opening);
    if (!last) {
      const start = mouths.slice(0, index).findLast(isFarFrom);
      if (start) strokes.push([start, mouth]);
    } else if ((mouth.opening - last[1].opening) * (last[1].opening - last[0].opening) > 0) {
      last[1] = mouth;
    } else if (isFarFrom(last[1])) strokes.push([last[1], mouth]);
  }
  return strokes;
}
