import { expect, it } from 'vitest';
import { measureEveryday } from '../bench/accuracy/everyday';
import { inTwoFolds } from '../bench/accuracy/folds';
import { measureOpenSet } from '../bench/accuracy/open-set';
import { FINGERPRINT_LENGTH } from '../src/lib/engines/face/reading';
import { REGIONS } from '../src/lib/engines/recognition/crowding';
import { REFERENCE_SETS } from '../src/lib/engines/recognition/reference-means';

const quality = { light: 0.5, width: 100, sharpness: 0.5, yaw: 0, pitch: 0 };

/** Photos filed under `person`, each showing the face with that number, or none. */
const photosOf = (person, ...looks) =>
  looks.map((look) => {
    const fingerprint = new Float32Array(FINGERPRINT_LENGTH).map((_, index) => +(index === look));
    if (look === null) return { person, face: null };
    return { person, face: { fingerprint, quality }, added: fingerprint };
  });

it('counts right names, misses, wrong names, held look-alikes and named unknowns', () => {
  const photos = [
    ...photosOf('known-1', null, 1, 1, 1, 1, 1, 2),
    ...photosOf('known-2', 2, 2, 2, 2),
    ...photosOf('known-3', 3, 3, 3, 3),
    ...photosOf('known-4', 3, 3, 3),
    ...photosOf('other-1', 1),
    ...photosOf('other-2', 9),
  ];
  expect(measureOpenSet(photos, 'balanced')).toMatchObject({
    knownProbes: 6,
    rightShare: 3 / 6,
    wrongNames: 1,
    unknownTrials: 2,
    unknownNamed: 1,
    heldAsLookAlikes: 2,
  });
});

it("takes people 50 at a time, each being unknown to the other user's Halo", () => {
  const photos = Array.from({ length: 100 }, (_, n) => photosOf(`known-${n}`, n, n, n, n)).flat();
  expect(measureOpenSet(photos, 'balanced')).toMatchObject({
    knownProbes: 100,
    rightShare: 1,
    unknownTrials: 400,
    unknownNamed: 0,
  });
});

it('counts what meetings teach, rightly and wrongly, and leaves their photos out of the trials', () => {
  const photos = [...photosOf('known-1', 1, 1, 1), ...photosOf('other-1', 1, 1)].map((photo) => ({
    ...photo,
    isTaken: true,
  }));
  expect(measureEveryday(photos, { people: 1, photos: 1, meetings: 1 }, 2)).toMatchObject({
    knownProbes: 2,
    unknownTrials: 2,
    learnedWrong: 2,
  });
});

it('judges a set that a mean was made from with the other fold, less the person compared with', () => {
  const photos = [0, 1, 2, 3, 4, 5].flatMap((n) => photosOf(`known-${n}`, n));
  const regionsFor = inTwoFolds([{ checksum: REFERENCE_SETS[0].checksum, photos }]);
  const madeFrom = (shown, added) =>
    [...regionsFor(shown, added)[0]].flatMap((value, person) => (value > 0 ? person : []));

  expect(madeFrom('known-0', 'known-2')).toEqual([1, 3, 5]);
  expect(madeFrom('known-0', 'known-3')).toEqual([1, 5]);
  expect(madeFrom('known-3', 'known-0')).toEqual([2, 4]);
  expect(madeFrom('of another set', 'known-1')).toEqual([0, 2, 4]);
  expect(regionsFor('known-0', 'known-3').slice(1)).toEqual(REGIONS.slice(1));
  expect(inTwoFolds([{ checksum: 'other photos', photos }])('known-0', 'known-3')).toEqual(REGIONS);
});
