/**
 * Which different view the camera still wants, and when a face has held one long enough to be
 * taken.
 */
import { similarity } from '$lib/engines/face/fingerprint';
import type { Face } from '$lib/engines/face/reading';
import { isSamePerson } from '$lib/engines/recognition/match';

const VIEWS = ['one-side', 'other-side', 'from-below', 'other-look'] as const;
export type GuidedView = (typeof VIEWS)[number];

/**
 * The least turn and tip that make a new view, in degrees from the first shot. They are far less
 * than the turn at which a photo is refused.
 */
const LEAST_TURN = 12;
const LEAST_TIP = 10;
/**
 * The similarity threshold for a change of appearance. Glasses or a smile take a face under it,
 * against itself.
 */
const OTHER_LOOK_SCORE = 0.9;
/**
 * How many reads in a row a view must be held. A head that is still moving gives a blurred shot.
 */
const STEADY_READS = 2;

/**
 * The thresholds for a near copy. From one moment to the next, somebody who sits still scores over
 * `score`, and turns by less than `degrees`.
 */
const NEAR_COPY = { score: 0.98, degrees: 3 };

type Seen = Pick<Face, 'fingerprint' | 'quality'>;

const isNearCopy = (a: Seen, b: Seen): boolean =>
  similarity(a.fingerprint, b.fingerprint) >= NEAR_COPY.score &&
  Math.hypot(a.quality.yaw - b.quality.yaw, a.quality.pitch - b.quality.pitch) < NEAR_COPY.degrees;

/**
 * Tracks which views have been taken. It starts from a shot that the user took, so the camera never
 * picks by itself whose face to keep.
 */
export class GuidedViews {
  readonly #taken = new Map<GuidedView, Seen>();
  #held: { view: GuidedView | undefined; reads: number } = { view: undefined, reads: 0 };

  constructor(private readonly first: Seen) {}

  get wanted(): GuidedView | undefined {
    return VIEWS.find((view) => !this.#taken.has(view));
  }

  /**
   * Returns true when it is time for a shot. Call it for every read: with the face if there is one
   * good one, and with undefined otherwise.
   */
  isSteadyOn(face: Seen | undefined): boolean {
    const view = face && this.#viewOf(face);
    this.#held = { view, reads: view === this.#held.view ? this.#held.reads + 1 : 1 };
    return !!view && this.#held.reads >= STEADY_READS;
  }

  /**
   * Notes a shot. One that fits no view counts as the view that was asked for, so nobody has to be
   * able to turn their head.
   */
  noteShot(face: Seen): void {
    const view = this.#viewOf(face) ?? this.wanted;
    if (view) this.#taken.set(view, face);
  }

  hasNearCopyOf(face: Seen): boolean {
    return [this.first, ...this.#taken.values()].some((shot) => isNearCopy(shot, face));
  }

  #viewOf(face: Seen): GuidedView | undefined {
    const { first } = this;
    const shots = [first, ...this.#taken.values()];
    if (!isSamePerson(first.fingerprint, face.fingerprint) || this.hasNearCopyOf(face))
      return undefined;
    const turnOf = ({ quality }: Seen): number => quality.yaw - first.quality.yaw;
    const side = this.#taken.get('one-side');
    const isTurned = Math.abs(turnOf(face)) >= LEAST_TURN;
    const fits: Record<GuidedView, boolean> = {
      'one-side': isTurned,
      'other-side': isTurned && !!side && turnOf(side) * turnOf(face) <= 0,
      'from-below': first.quality.pitch - face.quality.pitch >= LEAST_TIP,
      'other-look':
        this.wanted === 'other-look' &&
        shots.every(
          ({ fingerprint }) => similarity(fingerprint, face.fingerprint) < OTHER_LOOK_SCORE,
        ),
    };
    return VIEWS.find((view) => fits[view] && !this.#taken.has(view));
  }
}
