import fc from 'fast-check';
import { expect, it } from 'vitest';
import { distance } from '$lib/engines/face/geometry';
import { headOf, marginFor, NUMBER_RADIUS, placeNumbers } from './place-numbers';

const between = (min, max) => fc.integer({ min: 100 * min, max: 100 * max }).map((n) => n / 100);

/** Up to 30 faces in rows, from a far huddle to a class that fills the picture to its edges. */
const groups = fc
  .record({
    width: fc.constantFrom(288, 351, 504),
    shape: between(0.3, 1.4),
    count: fc.oneof(fc.constant(30), fc.integer({ min: 1, max: 30 })),
    perRow: fc.integer({ min: 3, max: 12 }),
    spacing: between(1, 2.5),
    fill: fc.oneof(fc.constant(1), between(0.1, 1)),
    left: fc.constantFrom(0, 0.5, 1),
    top: fc.constantFrom(0, 0.5, 1),
    stagger: between(0, 0.5),
  })
  .map(({ width, shape, count, perRow, spacing, fill, left, top, stagger }) => {
    const picture = { width, height: width * shape };
    const cells = Array.from({ length: count }, (_, at) => {
      const row = Math.floor(at / perRow);
      return { x: spacing * ((at % perRow) + (row % 2) * stagger), y: 1.2 * spacing * row };
    });
    const across = Math.max(...cells.map(({ x }) => x)) + 1;
    const down = Math.max(...cells.map(({ y }) => y)) + 1.2;
    const side = fill * Math.min(picture.width / across, picture.height / down);
    const boxes = cells.map(({ x, y }) => ({
      x: x * side + left * (picture.width - across * side),
      y: y * side + top * (picture.height - down * side),
      width: side,
      height: 1.2 * side,
    }));
    return { picture, boxes };
  });

/** How far a point lies outside a head, at least. A near one is measured all round the rim. */
function gapTo({ x, y, rx, ry }, point) {
  const beyond = distance(point, { x, y }) - Math.max(rx, ry);
  if (beyond > NUMBER_RADIUS) return beyond;
  if (Math.hypot((point.x - x) / rx, (point.y - y) / ry) < 1) return 0;
  const angles = Array.from({ length: 120 }, (_, at) => (at * Math.PI) / 60);
  return Math.min(
    ...angles.map((at) => distance(point, { x: x + rx * Math.cos(at), y: y + ry * Math.sin(at) })),
  );
}

it('keeps every number in view, joined to its head, and off all heads and numbers', () => {
  fc.assert(
    fc.property(groups, fc.oneof(fc.constant(1), between(1, 8)), ({ picture, boxes }, zoom) => {
      const margin = marginFor(
        boxes.map((box) => headOf(box)),
        picture,
      );
      const heads = boxes.map((box) => headOf(box, zoom));
      const [width, height] = [picture.width * zoom, picture.height * zoom];
      const leaders = placeNumbers(heads, { width, height }, margin);

      expect(leaders).toHaveLength(heads.length);
      for (const [index, { from, to }] of leaders.entries()) {
        const { x, y, rx, ry } = heads[index];
        expect(Math.hypot((from.x - x) / rx, (from.y - y) / ry)).toBeCloseTo(1);
        const toEdges = [to.x, width - to.x, to.y + margin, height + margin - to.y];
        const toHeads = heads.map((head) => gapTo(head, to));
        const toNumbers = leaders
          .slice(0, index)
          .map((other) => distance(to, other.to) - NUMBER_RADIUS);
        expect(Math.min(...toEdges, ...toHeads, ...toNumbers)).toBeGreaterThan(NUMBER_RADIUS);
      }
    }),
    { seed: 1, numRuns: 150 },
  );
});

it('puts a number just under the chin where there is room, and then needs no margin', () => {
  const picture = { width: 350, height: 260 };
  const heads = [60, 160, 260].map((x) => headOf({ x, y: 80, width: 30, height: 36 }));
  expect(marginFor(heads, picture)).toBe(0);
  for (const [index, { to }] of placeNumbers(heads, picture, 0).entries()) {
    expect(to.x).toBeCloseTo(heads[index].x);
    expect(to.y).toBeGreaterThan(116 + NUMBER_RADIUS);
    expect(to.y).toBeLessThan(116 + 2 * NUMBER_RADIUS);
  }
});
