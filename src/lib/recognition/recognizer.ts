import { isFacingCamera } from '$lib/face/faults';
import type { Face, Fingerprint, Reading } from '$lib/face/reading';
import { isSamePerson, matchFace, type Match } from './match';
import type { Doubt, Known, Sighting, Verdict } from './verdict';

/** One lucky frame must never name anybody, nor a few in a burst. */
const STEADY_MS = 1000;
const STEADY_FRAMES = 5;
/** A face this many times as wide as every other is the one that the user is talking to. */
const MUCH_NEARER = 1.6;

/** An unbroken run of frames in which one track strongly matched one person. */
interface Run {
  person: string;
  since: number;
  frames: number;
  facedCamera: boolean;
}

interface Track {
  fingerprint: Fingerprint;
  run: Run | null;
}

type Claim = Exclude<Match, { strength: 'none' }>;

/** Turns readings into verdicts, by the rules of time, lead and swap. */
export class Recognizer {
  #tracks = new Map<number, Track>();
  #latest = -Infinity;

  /**
   * `at` is when the frame was taken, in milliseconds. Null means that the reading is no newer than
   * what is already known, and changed nothing.
   */
  observe({ faces }: Reading, at: number, known: readonly Known[]): Sighting[] | null {
    if (at <= this.#latest) return null;
    this.#latest = at;
    const earlier = this.#tracks;
    this.#tracks = new Map();
    const claims = faces.map((face) => claimOf(face, known));

    return faces.map((face, index) => {
      const claim = claims[index];
      const rivals = claims.filter((other, i) => i !== index && other?.id === claim?.id);
      const before = earlier.get(face.track);
      const replaced = !!before && !isSamePerson(before.fingerprint, face.fingerprint);
      const agrees = claim?.strength === 'strong' && rivals.length === 0;
      const run = agrees ? extend(replaced ? null : before?.run, claim.id, face, at) : null;
      this.#tracks.set(face.track, { fingerprint: face.fingerprint, run });

      const doubtAbout = (person: string): Doubt | null => {
        const hold = known.find(({ id }) => id === person)?.hold;
        if (hold) return hold;
        if (rivals.length > 0) return 'contested';
        if (!run) return 'weak';
        if (!isInQuestion(face, faces)) return 'crowd';
        return isSteady(run, at) ? null : 'unsteady';
      };
      // Of two faces that resemble one person only the closer gets the name, and only as Maybe.
      const named = claim && rivals.every((rival) => rival && rival.score < claim.score);
      const verdict = named ? verdictFor(claim.id, doubtAbout(claim.id)) : NO_MATCH;
      return { track: face.track, box: face.box, quality: face.quality, verdict, replaced };
    });
  }

  /** Forgets every face. Frames that were taken up to `at` no longer count. */
  reset(at: number): void {
    this.#tracks.clear();
    this.#latest = Math.max(this.#latest, at);
  }
}

const NO_MATCH: Verdict = { state: 'no-match' };

function verdictFor(person: string, doubt: Doubt | null): Verdict {
  return doubt ? { state: 'maybe', person, because: doubt } : { state: 'confident', person };
}

function claimOf(face: Face, known: readonly Known[]): Claim | undefined {
  const match = matchFace(face, known);
  if (match.strength === 'none') return undefined;
  return known.some(({ id, sought }) => sought && id === match.id) ? match : undefined;
}

function extend(run: Run | null | undefined, person: string, face: Face, at: number): Run {
  const facedCamera = isFacingCamera(face.quality);
  if (run?.person !== person) return { person, since: at, frames: 1, facedCamera };
  return { ...run, frames: run.frames + 1, facedCamera: run.facedCamera || facedCamera };
}

function isSteady(run: Run, at: number): boolean {
  return at - run.since >= STEADY_MS && run.frames >= STEADY_FRAMES && run.facedCamera;
}

function isInQuestion(face: Face, faces: readonly Face[]): boolean {
  return faces.every((other) => other === face || face.box.width >= other.box.width * MUCH_NEARER);
}
