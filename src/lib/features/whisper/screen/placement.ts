/** Where the rings and their labels go. All boxes are in the view's pixels. */
import { centreOf, type Size } from '$lib/engines/face/geometry';
import type { Box } from '$lib/engines/face/reading';

/**
 * A ring's diameter, as a multiple of the face's longer side. It is wide enough to clear the hair
 * and the chin.
 */
const RING_TO_FACE = 1.35;
const GAP = 4;
/**
 * The least width of a label. A narrower one would have room for only a letter or two on each line.
 */
const NARROWEST_LABEL = 72;

export function ringAround(face: Box): Box {
  const { x, y } = centreOf(face);
  const side = Math.max(face.width, face.height) * RING_TO_FACE;
  return { x: x - side / 2, y: y - side / 2, width: side, height: side };
}

export const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/**
 * The stretch of the view's width that is this face's own: halfway to each neighbour in its row.
 */
export function laneOf(face: Box, faces: readonly Box[], view: Size): { x: number; width: number } {
  const centre = centreOf(face).x;
  const row = { ...ringAround(face), x: 0, width: view.width };
  const borders = faces
    .filter((other) => other !== face && overlap(row, other))
    .map((other) => (centre + centreOf(other).x) / 2);
  const x = Math.max(0, ...borders.filter((border) => border < centre)) + GAP;
  const end = Math.min(view.width, ...borders.filter((border) => border > centre)) - GAP;
  return { x, width: Math.max(end - x, NARROWEST_LABEL) };
}

/**
 * Each label goes under its face, else over it, else beside it, and never on a face, another label
 * or the view's edge. Earlier ones choose first. Null is for one that fits nowhere, and so is left
 * out.
 */
export function placeLabels(
  labels: readonly { face: Box; size: Size }[],
  faces: readonly Box[],
  view: Size,
): (Box | null)[] {
  const taken = [...faces];
  const isFree = (box: Box): boolean =>
    box.x >= 0 &&
    box.y >= 0 &&
    box.x + box.width <= view.width &&
    box.y + box.height <= view.height &&
    !taken.some((other) => overlap(box, other));

  return labels.map(({ face, size }) => {
    const lane = laneOf(face, faces, view);
    const centre = centreOf(face);
    const ring = ringAround(face);
    const x = Math.max(
      lane.x,
      Math.min(centre.x - size.width / 2, lane.x + lane.width - size.width),
    );
    const under = face.y + face.height + GAP;
    const spots = [
      { x, y: Math.max(under, ring.y + ring.height - size.height / 2) },
      { x, y: under },
      { x, y: face.y - GAP - size.height },
      // A label beside a face must stay within its lane, or it could pass for a neighbour's.
      ...[face.x + face.width + GAP, face.x - GAP - size.width]
        .filter((left) => left >= lane.x && left + size.width <= lane.x + lane.width)
        .map((left) => ({ x: left, y: centre.y - size.height / 2 })),
    ];
    const box = spots.map((spot) => ({ ...spot, ...size })).find(isFree) ?? null;
    if (box) taken.push(box);
    return box;
  });
}
