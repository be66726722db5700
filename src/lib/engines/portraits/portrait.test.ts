import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SAMPLE_FACES } from './faces';
import { drawPortrait } from './portrait';

const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
const poses = fc.record({
  turn: between(-1, 1),
  tilt: between(-30, 30),
  nod: between(-1, 1),
  blink: between(0, 1),
  mouthOpen: between(0, 1),
  smile: between(0, 1),
});

test('any face in any pose stands alone, with nothing that the content security policy would block', () => {
  fc.assert(
    fc.property(fc.constantFrom(...Object.values(SAMPLE_FACES)), poses, (face, pose) => {
      const svg = drawPortrait(face, pose);
      expect(svg).not.toMatch(/NaN|undefined|style|href|url\([^#]/);
      const ids = [...svg.matchAll(/ id="(.+?)"/g)].map(([, id]) => id);
      const references = [...svg.matchAll(/url\(#(.+?)\)/g)].map(([, id]) => id);
      expect(ids.toSorted()).toEqual([...new Set(references)].toSorted());
    }),
    { seed: 1, numRuns: 40 },
  );
});

test.each(['turn', 'tilt', 'nod', 'blink', 'mouthOpen', 'smile'])(
  '%s changes the picture',
  (part) => {
    const draw = (amount: number) => drawPortrait(SAMPLE_FACES.mei, { [part]: amount });
    expect(draw(1)).toBe(draw(1));
    expect(draw(1)).not.toBe(draw(0));
  },
);
