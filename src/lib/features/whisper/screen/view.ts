/**
 * What of the camera's frame the user can see, and where. The preview fills its box, and is cropped
 * to fit.
 */
import { centreOf, wholeOf, type Size } from '$lib/engines/face/geometry';
import type { Box } from '$lib/engines/face/reading';

export interface View extends Size {
  mirrored: boolean;
  /** Whether a dialog lies over the view. */
  isCovered?: boolean;
}

/**
 * The least share of a face's width and height that must be on screen. With less, the user may not
 * notice the face, or not tell that the name is about it.
 */
const LEAST_SHOWN = 0.7;
/** How far "ahead" reaches to each side of the middle, as a share of the view's width. */
const AHEAD = 0.125;

/** Where a box of the frame lies in the view. */
export function boxInView(box: Box, frame: Size, view: View): Box {
  const scale = Math.max(view.width / frame.width, view.height / frame.height);
  const width = box.width * scale;
  const height = box.height * scale;
  const x = view.width / 2 + (box.x - frame.width / 2) * scale;
  const y = view.height / 2 + (box.y - frame.height / 2) * scale;
  return { x: view.mirrored ? view.width - x - width : x, y, width, height };
}

/** The share of a box that is shown along one axis: overlap / min(box length, view length). */
const shareShown = (start: number, length: number, viewLength: number): number =>
  (Math.min(start + length, viewLength) - Math.max(start, 0)) / Math.min(length, viewLength);

export function isShown(box: Box, frame: Size, view: View): boolean {
  const { x, y, width, height } = boxInView(box, frame, view);
  return (
    Math.min(shareShown(x, width, view.width), shareShown(y, height, view.height)) >= LEAST_SHOWN
  );
}

export type Direction = 'left' | 'ahead' | 'right';

/**
 * Where one face of a group is. It is ahead only if no other is, so that the word tells them apart.
 */
export function sideOf(box: Box, others: readonly Box[], frame: Size, view: View): Direction {
  const offsetOf = (one: Box): number =>
    (centreOf(boxInView(one, frame, view)).x - centreOf(wholeOf(view)).x) / view.width;
  const offset = offsetOf(box);
  if (Math.abs(offset) >= AHEAD) return offset < 0 ? 'left' : 'right';
  const rival = others.map(offsetOf).find((other) => Math.abs(other) < AHEAD);
  if (rival === undefined) return 'ahead';
  return offset < rival ? 'left' : 'right';
}
