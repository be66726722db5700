import { expect, it } from 'vitest';
import { measureEveryday } from '../bench/accuracy/everyday';
import { measureOpenSet } from '../bench/accuracy/open-set';
import { FINGERPRINT_LENGTH } from '../src/lib/engines/face/reading';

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
