/** Who stands before the demo camera at each moment, and what they are doing. */
import type { SampleFace } from './faces';
import type { Pose } from './portrait';

/** How long each face stays: long enough to be recognised, and for the whole line to be heard. */
export const VISIT_MS = 6000;
/** The gap between two faces: long enough for one track to end before the next begins. */
export const GAP_MS = 800;

/** The poses that a face can take. There are few, because each has to be rasterised. */
export const EXPRESSIONS = {
  resting: {},
  // The eyes are only partly shut, since fully shut eyes change a fingerprint more than any other
  // pose.
  blinking: { blink: 0.7 },
  murmuring: { mouthOpen: 0.2 },
  speaking: { mouthOpen: 0.45 },
  turning: { turn: 0.15, smile: 0.85 },
  smiling: { turn: 0.3, tilt: 1, smile: 1 },
} satisfies Record<string, Partial<Pose>>;

export type Expression = keyof typeof EXPRESSIONS;

/** When each expression begins. A visit opens with a steady look, as a greeting does. */
const BEATS: [number, Expression][] = [
  [0, 'resting'],
  [2000, 'blinking'],
  [2120, 'resting'],
  [2600, 'murmuring'],
  [2720, 'speaking'],
  [2900, 'murmuring'],
  [3020, 'resting'],
  [3140, 'speaking'],
  [3320, 'murmuring'],
  [3480, 'speaking'],
  [3660, 'murmuring'],
  [3800, 'resting'],
  [4300, 'blinking'],
  [4420, 'turning'],
  [4540, 'smiling'],
];

export interface DemoFrame {
  face: SampleFace;
  expression: Expression;
}

/** The face and expression on show at a given time, or null in the gap between two visits. */
export function frameAt(elapsedMs: number, order: readonly SampleFace[]): DemoFrame | null {
  const face = order[Math.floor(elapsedMs / (VISIT_MS + GAP_MS)) % order.length];
  const intoVisit = elapsedMs % (VISIT_MS + GAP_MS);
  const beat = BEATS.findLast(([start]) => start <= intoVisit);
  return face && beat && intoVisit < VISIT_MS ? { face, expression: beat[1] } : null;
}
