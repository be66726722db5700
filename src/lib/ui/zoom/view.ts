/** The geometry of a picture that is zoomed and panned inside a frame. */
import { centreOf, type Point, type Size } from '$lib/engines/face/geometry';
import type { Box } from '$lib/engines/face/reading';

/** What the frame shows. It is free of the frame's size, so it outlasts a turn of the phone. */
export interface PictureView {
  /** How many times larger the picture is than when it is whole. */
  zoom: number;
  /** The point of the picture, in its own pixels, that lies in the middle of the frame. */
  centre: Point;
}

export interface Framing {
  picture: Size;
  frame: Size;
  /** Screen pixels for each pixel of the picture, when it is whole. */
  wholeScale: number;
  /** The room above and below the picture that can be brought into view, in screen pixels. */
  margin: number;
}

/** Zooming ends where a pixel of the picture is this wide on the screen. */
const MOST_SCALE = 2;
/** Even a small picture can be enlarged this many times. */
const LEAST_TOP_ZOOM = 4;

export const WHOLE: PictureView = { zoom: 1, centre: { x: 0, y: 0 } };

const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

export const topZoomOf = ({ wholeScale }: Framing): number =>
  Math.max(LEAST_TOP_ZOOM, MOST_SCALE / wholeScale);

/** The nearest view that is within the limits of zooming, and doesn't go past the picture. */
export function confine(view: PictureView, framing: Framing): PictureView {
  const { picture, frame, wholeScale, margin } = framing;
  const zoom = clamp(view.zoom, 1, topZoomOf(framing));
  const along = (centre: number, length: number, shown: number): number => {
    const half = Math.min(length, shown / (zoom * wholeScale)) / 2;
    return clamp(centre, half, length - half);
  };
  const x = along(view.centre.x, picture.width, frame.width);
  const y = along(view.centre.y, picture.height, frame.height - 2 * margin);
  return { zoom, centre: { x, y } };
}

/** The point of the picture that lies at this point of the frame. */
export function pointAt({ x, y }: Point, { zoom, centre }: PictureView, framing: Framing): Point {
  const scale = zoom * framing.wholeScale;
  return {
    x: centre.x + (x - framing.frame.width / 2) / scale,
    y: centre.y + (y - framing.frame.height / 2) / scale,
  };
}

/** Zooms by `factor`, and brings what lay at one point of the frame to another. */
export function move(
  view: PictureView,
  framing: Framing,
  { from, to = from, factor = 1 }: { from: Point; to?: Point; factor?: number },
): PictureView {
  const zoom = clamp(view.zoom * factor, 1, topZoomOf(framing));
  const held = pointAt(from, view, framing);
  const found = pointAt(to, { zoom, centre: view.centre }, framing);
  const centre = { x: view.centre.x + held.x - found.x, y: view.centre.y + held.y - found.y };
  return confine({ zoom, centre }, framing);
}

/** The closest view that holds this part of the picture. */
export function viewOf(part: Box, framing: Framing): PictureView {
  const scale = Math.min(framing.frame.width / part.width, framing.frame.height / part.height);
  return confine({ zoom: scale / framing.wholeScale, centre: centreOf(part) }, framing);
}
