import type { Size } from '$lib/engines/face/geometry';
import type { Box } from '$lib/engines/face/reading';

/** Wide enough to clear the hair and the chin. */
const RING_TO_FACE = 1.35;

/** Where a face's ring goes on a preview that covers `view` and is cropped to fit. */
export function placeRing(
  box: Box,
  frame: Size,
  view: Size,
  mirrored: boolean,
): { x: number; y: number; diameter: number } {
  const scale = Math.max(view.width / frame.width, view.height / frame.height);
  const right = (box.x + box.width / 2 - frame.width / 2) * scale;
  const down = (box.y + box.height / 2 - frame.height / 2) * scale;
  return {
    x: view.width / 2 + (mirrored ? -right : right),
    y: view.height / 2 + down,
    diameter: Math.max(box.width, box.height) * scale * RING_TO_FACE,
  };
}
