/** Judgements on a face's quality, for hints and for refusing photos. */
import type { Quality } from './reading';

export type Fault = 'dark' | 'far' | 'turned' | 'covered' | 'blurred';

/** Low enough that dark skin in ordinary light is not called too dark. */
const MIN_LIGHT = 0.12;
/** Under half of the width at which the fingerprint model sees a face. */
const MIN_WIDTH = 48;
/** Past these, in degrees, one eye or the mouth starts to hide. */
const MAX_YAW = 35;
const MAX_PITCH = 30;
/** Just under the softest ordinary photos, and where blur starts to cost names. */
const MIN_SHARPNESS = 0.19;

/** Nine in ten ordinary photos are better than each of these. */
const GOOD_LIGHT = 0.2;
const GOOD_WIDTH = 84;
const GOOD_SHARPNESS = 0.3;

/** As in conversation: looking at or just past the camera. */
const FACING_YAW = 25;
const FACING_PITCH = 25;

/** What most needs putting right. Darkness and distance also blur a face, so they come first. */
export function faultOf({ light, width, yaw, pitch, isCovered, sharpness }: Quality): Fault | null {
  if (!(light >= MIN_LIGHT)) return 'dark';
  if (!(width >= MIN_WIDTH)) return 'far';
  if (!(Math.abs(yaw) <= MAX_YAW && Math.abs(pitch) <= MAX_PITCH)) return 'turned';
  if (isCovered) return 'covered';
  if (!(sharpness >= MIN_SHARPNESS)) return 'blurred';
  return null;
}

/** From `good` to `faulty`, 0 to 1. A NaN is as bad as can be. */
function shareOfWay(value: number, good: number, faulty: number): number {
  const share = (value - good) / (faulty - good);
  return share < 1 ? Math.max(share, 0) : 1;
}

/**
 * How poor a view of a face is. It is 0 when the model has all that it can use, and rises to 1 at the
 * threshold of the worst fault.
 */
export const poornessOf = ({ light, width, yaw, pitch, sharpness }: Quality): number =>
  Math.max(
    shareOfWay(light, GOOD_LIGHT, MIN_LIGHT),
    shareOfWay(width, GOOD_WIDTH, MIN_WIDTH),
    shareOfWay(Math.abs(yaw), FACING_YAW, MAX_YAW),
    shareOfWay(Math.abs(pitch), FACING_PITCH, MAX_PITCH),
    shareOfWay(sharpness, GOOD_SHARPNESS, MIN_SHARPNESS),
  );

export const isFacingCamera = ({ yaw, pitch }: Quality): boolean =>
  Math.abs(yaw) <= FACING_YAW && Math.abs(pitch) <= FACING_PITCH;
