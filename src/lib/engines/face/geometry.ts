import type { Box } from './reading';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** A square of a picture: its centre, its side, and how far it is turned clockwise, in radians. */
export interface Region extends Point {
  size: number;
  angle: number;
}

export const QUARTER_TURN = Math.PI / 2;

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const angleOf = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

export const centreOf = ({ x, y, width, height }: Box): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

export const wholeOf = ({ width, height }: Size): Box => ({ x: 0, y: 0, width, height });

export const widen = (region: Region, factor: number): Region => ({
  ...region,
  size: region.size * factor,
});

export function meanOf(points: readonly Point[]): Point {
  return {
    x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
    y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
  };
}

export function rotate({ x, y }: Point, angle: number): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** The smallest box that holds the points, along axes that are turned by `angle`. */
export function boxAround(points: readonly Point[], angle = 0): Box {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const point of points) {
    const x = point.x * cos + point.y * sin;
    const y = point.y * cos - point.x * sin;
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The smallest square at this angle that holds the points. */
export function regionAround(points: readonly Point[], angle: number): Region {
  const upright = boxAround(points, angle);
  const size = Math.max(upright.width, upright.height);
  return { ...rotate(centreOf(upright), angle), size, angle };
}

/** Where a point of a region's cut-out, `side` pixels wide, lies in the picture. */
export function toPicture({ x, y }: Point, region: Region, side: number): Point {
  const scale = region.size / side;
  const offset = rotate({ x: (x - side / 2) * scale, y: (y - side / 2) * scale }, region.angle);
  return { x: region.x + offset.x, y: region.y + offset.y };
}

/**
 * The region whose cut-out, `side` pixels wide, puts each `found` point nearest to its `wanted`
 * place: the least-squares similarity transform.
 */
export function fitRegion(pairs: { found: Point; wanted: Point }[], side: number): Region {
  const foundMean = meanOf(pairs.map(({ found }) => found));
  const wantedMean = meanOf(pairs.map(({ wanted }) => wanted));
  let [dot, cross, spread] = [0, 0, 0];
  for (const { found, wanted } of pairs) {
    const [fx, fy] = [found.x - foundMean.x, found.y - foundMean.y];
    const [wx, wy] = [wanted.x - wantedMean.x, wanted.y - wantedMean.y];
    dot += wx * fx + wy * fy;
    cross += wx * fy - wy * fx;
    spread += fx * fx + fy * fy;
  }
  const size = (side * spread) / Math.hypot(dot, cross);
  const angle = Math.atan2(cross, dot);
  const centre = { x: side - wantedMean.x, y: side - wantedMean.y };
  return { ...toPicture(centre, { ...foundMean, size, angle }, side), size, angle };
}

/** Two heads can't be this close, so two such face-sized regions hold one face. */
export const isSameSpot = (a: Region, b: Region): boolean =>
  distance(a, b) < 0.4 * Math.max(a.size, b.size);

/** Of regions in the same spot, the first stays. */
export function onePerSpot<T extends Region>(regions: readonly T[]): T[] {
  const kept: T[] = [];
  for (const region of regions) {
    if (!kept.some((other) => isSameSpot(region, other))) kept.push(region);
  }
  return kept;
}

/** The share of a box that lies inside another. */
export function overlapOf(box: Box, other: Box): number {
  const inside = (start: 'x' | 'y', length: 'width' | 'height'): number =>
    Math.max(
      0,
      Math.min(box[start] + box[length], other[start] + other[length]) -
        Math.max(box[start], other[start]),
    ) / box[length];
  return inside('x', 'width') * inside('y', 'height');
}

export const shareOutside = (box: Box, picture: Size): number =>
  1 - overlapOf(box, wholeOf(picture));
