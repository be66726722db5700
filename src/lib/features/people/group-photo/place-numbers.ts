/**
 * Finds a place for each face's number that covers no head and no other number. A line leads from
 * the head to its number. All lengths are in screen pixels.
 */
import type { Point, Size } from '$lib/engines/face/geometry';
import type { Box } from '$lib/engines/face/reading';

/** An upright ellipse: its centre and its two radii. */
export interface Head extends Point {
  rx: number;
  ry: number;
}

/** The line to a number. It runs from the rim of the head to the centre of the number's disc. */
export interface Leader {
  from: Point;
  to: Point;
}

export const NUMBER_RADIUS = 10;
/** The space that is kept around a number. */
const CLEARANCE = 2;
const REACH = NUMBER_RADIUS + CLEARANCE;
/** The least distance between the centres of two numbers. */
const APART = REACH + NUMBER_RADIUS;

/** The least of a leader that shows between a head and its number. */
const SHORTEST_STEM = 5;
const STEM_STEP = 6;
/** A number whose centre is this near to another head could be taken for that head's. */
const BESIDE = NUMBER_RADIUS + 2 * SHORTEST_STEM;
const DIRECTIONS = Array.from({ length: 40 }, (_, turn) => {
  const angle = (2 * Math.PI * turn) / 40;
  return { right: Math.sin(angle), down: Math.cos(angle) };
});
/** The margin grows by one row of numbers at a time. */
const MARGIN_STEP = 2 * REACH + SHORTEST_STEM;

/** What each flaw of a place costs, as the length of leader that is worth adding to avoid it. */
const COST = {
  /** For a number straight above the head. Below it lies the person's own chest. */
  upwards: 8,
  besideAnotherHead: 16,
  crossesLeader: 40,
  crossesFace: 60,
  crossesNumber: 200,
  outOfView: 1000,
};

/** A face's box runs from the forehead to the chin, so a head adds the hair and the ears. */
export function headOf({ x, y, width, height }: Box, scale = 1): Head {
  return {
    x: scale * (x + 0.5 * width),
    y: scale * (y + 0.33 * height),
    rx: scale * 0.68 * width,
    ry: scale * 0.73 * height,
  };
}

/** Whether a point lies in a head, or within `reach` of it. */
export function isOnHead({ x, y }: Point, head: Head, reach = 0): boolean {
  return ((x - head.x) / (head.rx + reach)) ** 2 + ((y - head.y) / (head.ry + reach)) ** 2 < 1;
}

/** Whether a leader passes through an ellipse, judged where the ellipse is the unit circle. */
function passesThrough({ from, to }: Leader, { x, y, rx, ry }: Head): boolean {
  const start = { x: (from.x - x) / rx, y: (from.y - y) / ry };
  const run = { x: (to.x - from.x) / rx, y: (to.y - from.y) / ry };
  const nearest = -(start.x * run.x + start.y * run.y) / (run.x ** 2 + run.y ** 2);
  const share = Math.min(Math.max(nearest, 0), 1);
  return (start.x + share * run.x) ** 2 + (start.y + share * run.y) ** 2 < 1;
}

const isLeftOf = ({ from, to }: Leader, { x, y }: Point): boolean =>
  (to.x - from.x) * (y - from.y) > (to.y - from.y) * (x - from.x);

function cross(a: Leader, b: Leader): boolean {
  return isLeftOf(a, b.from) !== isLeftOf(a, b.to) && isLeftOf(b, a.from) !== isLeftOf(b, a.to);
}

/** A head without its hair, over which a leader may well run. */
const faceOf = ({ x, y, rx, ry }: Head): Head => ({ x, y, rx: 0.75 * rx, ry: 0.75 * ry });

const discOf = ({ to }: Leader): Head => ({ x: to.x, y: to.y, rx: REACH, ry: REACH });

function isInView({ x, y }: Point, { width, height }: Size, margin: number): boolean {
  return x >= REACH && x <= width - REACH && y >= REACH - margin && y <= height + margin - REACH;
}

interface Surroundings {
  otherHeads: readonly Head[];
  placed: readonly Leader[];
  picture: Size;
  margin: number;
}

function isFree(spot: Point, { otherHeads, placed }: Surroundings): boolean {
  return (
    !placed.some(({ to }) => (spot.x - to.x) ** 2 + (spot.y - to.y) ** 2 < APART ** 2) &&
    !otherHeads.some((head) => isOnHead(spot, head, REACH))
  );
}

/** The cost of a leader's flaws. The count stops at `most`, since a better place is then known. */
function flawsOf(leader: Leader, around: Surroundings, most: number): number {
  let cost = isInView(leader.to, around.picture, around.margin) ? 0 : COST.outOfView;
  for (const head of around.otherHeads) {
    if (cost >= most) return cost;
    if (isOnHead(leader.to, head, BESIDE)) cost += COST.besideAnotherHead;
    if (passesThrough(leader, faceOf(head))) cost += COST.crossesFace;
  }
  const disc = discOf(leader);
  for (const other of around.placed) {
    if (cost >= most) return cost;
    if (passesThrough(leader, discOf(other)) || passesThrough(other, disc))
      cost += COST.crossesNumber;
    if (cross(leader, other)) cost += COST.crossesLeader;
  }
  return cost;
}

/** Tries ever longer stems all round the head, until their length alone costs more than the best. */
function bestLeader(head: Head, around: Surroundings): Leader {
  let best = { leader: { from: head as Point, to: head as Point }, cost: Infinity };
  for (let stem = SHORTEST_STEM; stem < best.cost; stem += STEM_STEP) {
    for (const { right, down } of DIRECTIONS) {
      const gap = stem + NUMBER_RADIUS;
      const from = { x: head.x + head.rx * right, y: head.y + head.ry * down };
      const leader = { from, to: { x: from.x + gap * right, y: from.y + gap * down } };
      if (!isFree(leader.to, around)) continue;
      const effort = stem + (COST.upwards * (1 - down)) / 2;
      const cost = effort + flawsOf(leader, around, best.cost - effort);
      if (cost < best.cost) best = { leader, cost };
    }
  }
  return best.leader;
}

/**
 * One leader for each head, in their order. Numbers may lie in a margin above and below the
 * picture. Heads choose from the back row to the front, which tangles the fewest leaders.
 */
export function placeNumbers(heads: readonly Head[], picture: Size, margin: number): Leader[] {
  const inTurn = [...heads.entries()].sort(([, a], [, b]) => a.y - b.y);
  const leaders: Leader[] = [];
  const placed: Leader[] = [];
  for (const [index, head] of inTurn) {
    const otherHeads = heads.filter((other) => other !== head);
    const leader = bestLeader(head, { otherHeads, placed, picture, margin });
    leaders[index] = leader;
    placed.push(leader);
  }
  return leaders;
}

/** The margin that holds the numbers which are best placed above or below the picture. */
export function marginFor(heads: readonly Head[], picture: Size): number {
  const overhangs = placeNumbers(heads, picture, Infinity).map(
    ({ to }) => Math.max(-to.y, to.y - picture.height) + REACH,
  );
  return MARGIN_STEP * Math.ceil(Math.max(0, ...overhangs) / MARGIN_STEP);
}
