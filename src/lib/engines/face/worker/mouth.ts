/** How open and how wide a mouth is, from the face's landmarks. */
import type { Mouth } from '../reading';
import { NOWHERE, type Landmark, type Mesh } from './mesh';

/** Two landmarks, by their places in the mesh. */
type Pair = readonly [from: number, to: number];

const OUTER_EYE_CORNERS: Pair = [33, 263];
const INNER_EYE_CORNERS: Pair = [133, 362];
const MOUTH_CORNERS: Pair = [61, 291];
const FOREHEAD_TO_CHIN: Pair = [10, 152];
/** Three points face each other along the lips' inner edges. Their mean jitters less than one. */
const INNER_LIPS: readonly Pair[] = [
  [82, 87],
  [13, 14],
  [312, 317],
];

/**
 * The gap that the mesh leaves between shut lips, and that of a wide "ah", by the eyes' distance.
 */
const SHUT_GAP = 0.015;
const WIDE_GAP = 0.375;

const dot = (a: Landmark, b: Landmark): number => a.x * b.x + a.y * b.y + a.z * b.z;
const lengthOf = (line: Landmark): number => Math.sqrt(dot(line, line));

/** Measured in depth too, so that turning or tipping the head changes little. */
export function mouthOf(mesh: Mesh): Mouth {
  function line(pair: Pair): Landmark {
    const [from = NOWHERE, to = NOWHERE] = pair.map((index) => mesh[index]);
    return { x: to.x - from.x, y: to.y - from.y, z: to.z - from.z };
  }
  const betweenEyes = (lengthOf(line(OUTER_EYE_CORNERS)) + lengthOf(line(INNER_EYE_CORNERS))) / 2;

  // Only the way down the face counts, since one lip may jut out past the other.
  const down = line(FOREHEAD_TO_CHIN);
  const gaps = INNER_LIPS.map((lips) => dot(line(lips), down) / lengthOf(down));
  const gap = gaps.reduce((sum, one) => sum + one) / gaps.length / betweenEyes;

  return {
    opening: Math.min(Math.max((gap - SHUT_GAP) / (WIDE_GAP - SHUT_GAP), 0), 1),
    width: lengthOf(line(MOUTH_CORNERS)) / betweenEyes,
  };
}
