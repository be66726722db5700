import fc from 'fast-check';
import { expect, it } from 'vitest';
import { laneOf, overlap, placeLabels } from './placement';
import { boxInView, isShown, sideOf } from './view';

const VIEW = { width: 360, height: 400, mirrored: false };
const square = (x, y, side) => ({ x, y, width: side, height: side });

it('no label covers a face or another label, or leaves the view', () => {
  const upTo = (min, max) => fc.integer({ min, max });
  const aLabel = fc.record({
    face: fc
      .tuple(upTo(-20, 340), upTo(-20, 380), upTo(30, 200))
      .map((values) => square(...values)),
    size: fc.record({ width: upTo(40, 300), height: upTo(20, 70) }),
  });
  let placed = 0;
  const property = fc.property(fc.array(aLabel, { maxLength: 8 }), (labels) => {
    const faces = labels.map(({ face }) => face);
    const boxes = placeLabels(labels, faces, VIEW).filter(Boolean);
    for (const box of boxes) {
      expect([...faces, ...boxes].filter((other) => other !== box && overlap(box, other))).toEqual(
        [],
      );
      expect(
        Math.min(box.x, box.y, VIEW.width - box.x - box.width, VIEW.height - box.y - box.height),
      ).toBeGreaterThanOrEqual(0);
    }
    placed += boxes.length;
  });
  fc.assert(property, { seed: 4, numRuns: 500 });
  expect(placed).toBeGreaterThan(500);
});

it("a long label keeps to its own side, so that its neighbour's has room", () => {
  const faces = [square(50, 100, 90), square(220, 100, 90)];
  const labels = faces.map((face) => ({
    face,
    size: { width: laneOf(face, faces, VIEW).width, height: 50 },
  }));
  expect(placeLabels(labels, faces, VIEW).map(({ y }) => y > 190)).toEqual([true, true]);
});

const FRAME = { width: 720, height: 400 };

it.each([
  ['in the middle', square(310, 100, 100), true],
  ['with an ear cut off', square(160, 100, 100), true],
  ['half cut off', square(130, 100, 100), false],
  ['beyond the edge', square(20, 100, 100), false],
  ['so near that it overflows the view', square(60, -100, 600), true],
])('a face %s counts as shown, or not', (_, box, shown) => {
  expect(isShown(box, FRAME, VIEW)).toBe(shown);
});

it('a side is the one on which the face appears, and tells two near the middle apart', () => {
  const [left, middle, beside] = [200, 320, 350].map((x) => square(x, 100, 60));
  expect(sideOf(left, [middle], FRAME, VIEW)).toBe('left');
  expect(sideOf(left, [middle], FRAME, { ...VIEW, mirrored: true })).toBe('right');
  expect(sideOf(middle, [left], FRAME, VIEW)).toBe('ahead');
  expect([sideOf(middle, [beside], FRAME, VIEW), sideOf(beside, [middle], FRAME, VIEW)]).toEqual([
    'left',
    'right',
  ]);
  expect(boxInView(left, FRAME, { ...VIEW, mirrored: true }).x).toBe(280);
});
