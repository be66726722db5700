import fc from 'fast-check';
import { expect, it } from 'vitest';
import { axis, known, resembling, seen } from '../../../../tests/support/readings';
import { similarity } from '../face/fingerprint';
import { FrameMatcher } from './frame-matcher';
import { POOLING_SCORE } from './thresholds';

const SAM = [known('sam', 0)];
const DIM = { light: 0.12 };

/** One face that scores 0.665, with noise of its own in each frame, which takes that to 0.63. */
const noisy = (frame) =>
  resembling(0, 0.665).map(
    (value, i) => 0.95 * value + Math.sqrt(1 - 0.95 ** 2) * axis(150 + frame)[i],
  );

function matchesFor(fingerprints, quality) {
  const matcher = new FrameMatcher();
  return fingerprints.map((one) => matcher.match([seen(one, quality)], SAM)[0].match);
}

it('pools the noisy frames of a poor face until it can be named, and leaves a good face alone', () => {
  const frames = [0, 1, 2].map(noisy);
  expect(matchesFor(frames, DIM).map(({ strength }) => strength)).toEqual([
    'weak',
    'strong',
    'strong',
  ]);
  expect(new Set(matchesFor(frames, {}).map(({ score }) => score)).size).toBe(1);
});

it('judges a face that takes the spot as if nobody had been there', () => {
  const scores = fc.integer({ min: 0, max: 100 }).map((score) => score / 100);
  const isJudgedAlone = (before, after, rest) => {
    const [sam, other] = [resembling(0, before), resembling(0, after, rest)];
    fc.pre(similarity(sam, other) < POOLING_SCORE);
    expect(matchesFor([sam, sam, other], DIM).at(-1)).toEqual(matchesFor([other], DIM)[0]);
  };
  fc.assert(fc.property(scores, scores, fc.constantFrom(100, 101), isJudgedAlone), { seed: 3 });
});
