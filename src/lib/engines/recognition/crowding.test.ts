import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { known, seen } from '../../../../tests/support/readings';
import { seeded } from '../../../../bench/harness/seeded';
import { atUnitLength, isUsable, similarity } from '../face/fingerprint';
import { FINGERPRINT_LENGTH, FINGERPRINT_VERSION } from '../face/reading';
import { REGIONS } from './crowding';
import { judgeGroupPhoto } from './group-photo';
import { learnableViewOf, templateWithLearned } from './learning';
import { areLookAlikes, isSamePerson, matchFace } from './match';
import { REFERENCE_SETS, REFERENCE_VERSION } from './reference-means';

const blend = (...parts) =>
  new Float32Array(FINGERPRINT_LENGTH).map((_, index) =>
    parts.reduce((sum, [share, direction]) => sum + share * direction[index], 0),
  );

/** Directions at right angles to each other, and to every region. */
function looksOutsideRegions(count) {
  const random = seeded(1);
  const noise = () => Float32Array.from({ length: FINGERPRINT_LENGTH }, () => random() - 0.5);
  const directions = [];
  for (const next of [...REGIONS, ...Array.from({ length: count }, noise)]) {
    const shared = directions.map((earlier) => [-similarity(next, earlier), earlier]);
    directions.push(atUnitLength(blend([1, next], ...shared)));
  }
  return directions.slice(REGIONS.length);
}
const [OWN_LOOK, OTHER_LOOK, ...OTHER_PEOPLE] = looksOutsideRegions(5);

/** Two faces that score `score`, and that each score `depth` against the region. */
function pairIn(region, depth, score) {
  const rest = Math.sqrt(1 - depth ** 2);
  const shared = (score - depth ** 2) / rest;
  return [
    blend([depth, region], [rest, OWN_LOOK]),
    blend([depth, region], [shared, OWN_LOOK], [Math.sqrt(rest ** 2 - shared ** 2), OTHER_LOOK]),
  ];
}

const amongOthers = (template) => [
  known('sam', 0, { template, agreed: template }),
  ...OTHER_PEOPLE.map((other, index) => known(`other ${index}`, 0, { template: other })),
];

it('has means of at least twenty people each, for the fingerprints of today', () => {
  expect(REFERENCE_VERSION).toBe(FINGERPRINT_VERSION);
  expect(REGIONS.map(isUsable)).toEqual(REFERENCE_SETS.map(() => true));
  expect(Math.min(...REFERENCE_SETS.map(({ people }) => people))).toBeGreaterThanOrEqual(20);
});

describe.each(REGIONS.map((region, index) => [index, region]))(
  'in region %i, of which the user knows nobody else',
  (_, region) => {
    /** What `judge` says of two faces outside the region, and then of two deep inside it. */
    const outsideAndInside = (score, judge) =>
      [0, 0.5].map((depth) => judge(...pairIn(region, depth, score)));
    const strength = (sam, face) => matchFace(seen(face), amongOthers(sam)).strength;

    it('a name and a "Could be" each need more, but a clear match is still named', () => {
      expect(outsideAndInside(0.66, strength)).toEqual(['strong', 'weak']);
      expect(outsideAndInside(0.6, strength)).toEqual(['weak', 'none']);
      expect(outsideAndInside(0.75, strength)).toEqual(['strong', 'strong']);
    });

    it('a group photo needs more', () => {
      const state = (sam, face) => judgeGroupPhoto([seen(face)], amongOthers(sam))[0].state;
      expect(outsideAndInside(0.7, state)).toEqual(['confident', 'maybe']);
    });

    it('learning needs more, and a view that was learned on less has no vote', () => {
      const needsYes = (sam, face) => learnableViewOf(seen(face), amongOthers(sam)).needsYes;
      expect(outsideAndInside(0.69, needsYes)).toEqual([false, true]);
      const hasVote = (sam, face) => similarity(templateWithLearned([sam], [face]), sam) < 0.99;
      expect(outsideAndInside(0.6, hasVote)).toEqual([true, false]);
    });

    it('two people are not so soon look-alikes, nor two photos one person', () => {
      expect(outsideAndInside(0.66, (a, b) => areLookAlikes(a, b, []))).toEqual([true, false]);
      expect(outsideAndInside(0.4, isSamePerson)).toEqual([true, false]);
    });
  },
);

it('a further region never makes a match stronger', () => {
  const percent = (min, max) => fc.integer({ min, max }).map((value) => value / 100);
  const region = fc.constantFrom(...REGIONS);
  fc.assert(
    fc.property(
      region,
      percent(-60, 60),
      percent(50, 80),
      fc.nat(3),
      (home, depth, score, count) => {
        const [sam, face] = pairIn(home, depth, score);
        const rankWith = (regions) =>
          ['none', 'weak', 'strong'].indexOf(
            matchFace(seen(face), amongOthers(sam), 0, regions).strength,
          );
        expect(rankWith(REGIONS.slice(0, count + 1))).toBeLessThanOrEqual(
          rankWith(REGIONS.slice(0, count)),
        );
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});
