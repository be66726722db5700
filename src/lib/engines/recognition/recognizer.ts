import { faultOf, isFacingCamera } from '../face/faults';
import { MUCH_NEARER, type Reading } from '../face/reading';
import { FrameMatcher, type MatchedFace } from './frame-matcher';
import { Talking } from './talking';
import { NO_MATCH, verdictFor, type Doubt, type Known, type Sighting } from './verdict';

/**
 * A name needs a run of this long and this many frames, so that neither one lucky frame nor a short
 * burst names anybody.
 */
const STEADY_MS = 1000;
const STEADY_FRAMES = 5;

/**
 * How long a run survives frames that are too poor to judge. After that, the face may be anybody's.
 */
const LONGEST_POOR_SPELL_MS = 1500;

/** An unbroken run of frames in which one track strongly matched one person. */
interface Run {
  person: string;
  since: number;
  frames: number;
  facedCamera: boolean;
  /** When its latest frame was taken. */
  agreedAt: number;
}

interface Options {
  speakInGroups?: boolean;
}

/**
 * Turns readings into verdicts. A name needs a match that lasts, leads everybody else's, and stays
 * on the same face.
 */
export class Recognizer {
  /** Follows who is talking. Give it the mouth samples that come between reads. */
  readonly talking = new Talking();
  #matcher = new FrameMatcher();
  #runs = new Map<number, Run>();
  #latest = -Infinity;

  /** When a run will next have lasted long enough for a name. Infinity if none is on its way. */
  get nextSteadyAt(): number {
    const times = [...this.#runs.values()].map(({ since }) => since + STEADY_MS);
    return Math.min(...times.filter((time) => time > this.#latest));
  }

  /**
   * Judges the faces of one reading. `at` is when the frame was taken, in milliseconds. Returns
   * null, and changes nothing, if the reading is no newer than what is already known.
   */
  observe(
    { faces }: Reading,
    at: number,
    known: readonly Known[],
    options?: Options,
  ): Sighting[] | null {
    if (at <= this.#latest) return null;
    return this.judge(this.#matcher.match(faces, known), at, known, options);
  }

  /**
   * The part of `observe` that needs no fingerprints, so that a recording can go through it too.
   */
  judge(
    faces: readonly MatchedFace[],
    at: number,
    known: readonly Known[],
    { speakInGroups = false }: Options = {},
  ): Sighting[] {
    const elapsed = at - this.#latest;
    this.#latest = at;
    const earlier = this.#runs;
    this.#runs = new Map();
    this.talking.follow(speakInGroups ? faces : [], at);
    // Only one face may be named: the talker's, or else the much nearer one while the others are
    // quiet. A user who asked for the talker's name takes any name heard during talk to be the
    // talker's.
    const near = muchNearerOf(faces)?.track;
    const inQuestion =
      this.talking.talkerAt(at) ?? (this.talking.areOthersQuiet(near, at) ? near : undefined);

    return faces.map((face) => {
      const { track, box, quality, match, replaced } = face;
      const rivals = faces.filter((other) => other !== face && other.match?.id === match?.id);
      const agrees = match?.strength === 'strong' && rivals.length === 0;
      const run = agrees ? extend(replaced ? null : earlier.get(track), match.id, face, at) : null;
      const isTooPoor = match?.strength !== 'strong' && faultOf(quality) !== null;
      const kept = isTooPoor ? suspend(earlier.get(track), elapsed, at) : run;
      if (kept) this.#runs.set(track, kept);

      const doubtAbout = (person: string): Doubt | null => {
        const hold = known.find(({ id }) => id === person)?.hold;
        if (hold) return hold;
        if (rivals.length > 0) return 'contested';
        if (!run) return 'weak';
        if (track !== inQuestion) return 'crowd';
        return isSteady(run, at) ? null : 'unsteady';
      };
      // Of two faces that resemble one person only the closer gets the name, and only as Maybe.
      const named =
        match && rivals.every((rival) => rival.match && rival.match.score < match.score);
      const verdict = named ? verdictFor(match.id, doubtAbout(match.id)) : NO_MATCH;
      return { track, box, quality, verdict, replaced, ...(named && { score: match.score }) };
    });
  }

  /** Forgets every face. Frames that were taken up to `at` no longer count. */
  reset(at: number): void {
    this.#matcher.forget();
    this.#runs.clear();
    this.talking.follow([], at);
    this.#latest = Math.max(this.#latest, at);
  }
}

function extend(run: Run | null | undefined, person: string, face: MatchedFace, at: number): Run {
  const facedCamera = isFacingCamera(face.quality);
  if (run?.person !== person) return { person, since: at, frames: 1, facedCamera, agreedAt: at };
  return {
    ...run,
    frames: run.frames + 1,
    facedCamera: run.facedCamera || facedCamera,
    agreedAt: at,
  };
}

/**
 * Pauses a run over a frame that is too poor to judge. The frame adds neither to the run's frames
 * nor to its time, and doesn't restart it.
 */
function suspend(run: Run | undefined, elapsed: number, at: number): Run | null {
  if (!run || at - run.agreedAt > LONGEST_POOR_SPELL_MS) return null;
  return { ...run, since: run.since + elapsed };
}

function isSteady(run: Run, at: number): boolean {
  return at - run.since >= STEADY_MS && run.frames >= STEADY_FRAMES && run.facedCamera;
}

/** The only face, or the one that is much nearer than the rest. */
function muchNearerOf(faces: readonly MatchedFace[]): MatchedFace | undefined {
  return faces.find((face) =>
    faces.every((other) => other === face || face.box.width >= other.box.width * MUCH_NEARER),
  );
}
