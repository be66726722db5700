import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FINGERPRINT_LENGTH } from '../face/reading';
import { areLookAlikes, isSamePerson, matchFace } from './match';
import { agreementOf, scoreOf, templateOf } from './template';
import { MIN_LEAD, NAMING_SCORE } from './thresholds';

const GOOD = { light: 0.5, width: 150, sharpness: 0.6, yaw: 0, pitch: 0 };
const POOR = {
  turned: { ...GOOD, yaw: -50 },
  blurred: { ...GOOD, sharpness: 0.1 },
  far: { ...GOOD, width: 36 },
  dark: { ...GOOD, light: 0.05 },
};
const UNUSABLE = {
  NaN: new Float32Array(FINGERPRINT_LENGTH).fill(NaN),
  'all-zero': new Float32Array(FINGERPRINT_LENGTH),
  'too short': Float32Array.of(1, 0),
  'too strong': new Float32Array(FINGERPRINT_LENGTH).fill(1),
};

/** Person N's template is the Nth axis, so a face's scores can be written down directly. */
function fingerprintScoring(...scores) {
  const fingerprint = new Float32Array(FINGERPRINT_LENGTH);
  fingerprint.set(scores);
  fingerprint[FINGERPRINT_LENGTH - 1] = Math.sqrt(Math.max(0, 1 - Math.hypot(...scores) ** 2));
  return fingerprint;
}
const axis = (index) => fingerprintScoring(...Array(index).fill(0), 1);
const people = (count, strictness = 'balanced') =>
  Array.from({ length: count }, (_, index) => ({
    id: `p${index}`,
    template: axis(index),
    strictness,
  }));
const match = (scores, candidates, quality = GOOD) =>
  matchFace({ fingerprint: fingerprintScoring(...scores), quality }, candidates);

describe('matchFace', () => {
  it('is strong, weak or nothing as the score falls', () => {
    expect(match([0.1, 0.8], people(50))).toEqual({
      strength: 'strong',
      id: 'p1',
      score: expect.closeTo(0.8),
    });
    expect(match([0.1, 0.59], people(50))).toMatchObject({ strength: 'weak', id: 'p1' });
    expect(match([0.1, 0.45], people(50))).toEqual({ strength: 'none' });
  });

  it('names nobody without a clear lead', () => {
    expect(match([0.72, 0.66], people(2))).toMatchObject({ strength: 'weak', id: 'p0' });
  });

  it('needs a higher score among people who all resemble each other', () => {
    // Each has a share of one common face, so that any two of them score 0.25.
    const inCommunity = (own) =>
      own.map((value, at) => (at === 50 ? 0.5 : value * Math.sqrt(0.75)));
    const community = people(5).map((one) => ({ ...one, template: inCommunity(one.template) }));
    const strengthAt = (score) =>
      matchFace(
        { fingerprint: inCommunity(fingerprintScoring((score - 0.25) / 0.75)), quality: GOOD },
        community,
      ).strength;
    expect([0.68, 0.72].map(strengthAt)).toEqual(['weak', 'strong']);
    expect(match([0.68], people(5)).strength).toBe('strong');
  });

  it("uses the best candidate's own strictness", () => {
    const [careful] = people(1, 'careful');
    const [, relaxed] = people(2, 'relaxed');
    expect(match([0.64, 0], [careful, relaxed]).strength).toBe('weak');
    expect(match([0, 0.64], [careful, relaxed]).strength).toBe('strong');
  });

  it('raises the threshold a little for somebody whose own photos differ', () => {
    const agreeing = (share) => [{ ...people(1)[0], template: axis(0).map((v) => v * share) }];
    expect(match([0.615], agreeing(1)).strength).toBe('strong');
    expect(match([0.615], agreeing(0.8))).toMatchObject({
      strength: 'weak',
      score: expect.closeTo(0.615),
    });
  });

  it('needs more than a score that the user has called wrong', () => {
    const wronged = [{ ...people(1)[0], wrongScore: 0.72 }];
    expect([0.72, 0.73, 0.75].map((score) => match([score], wronged).strength)).toEqual([
      'weak',
      'weak',
      'strong',
    ]);
  });

  describe.each(Object.entries(POOR))('a %s face', (_, quality) => {
    it.each([1, 50])('is not named on a score that names a good one, among %i', (count) => {
      expect(match([0.63], people(count)).strength).toBe('strong');
      expect(match([0.63], people(count), quality).strength).toBe('weak');
    });

    it('is still named when there is no doubt', () => {
      expect(match([0.85], people(50), quality).strength).toBe('strong');
    });
  });

  it('raises the threshold by degrees as a face gets smaller', () => {
    const strengths = (score) =>
      [100, 66, 48].map((width) => match([score], people(1), { ...GOOD, width }).strength);
    expect(strengths(0.62)).toEqual(['strong', 'weak', 'weak']);
    expect(strengths(0.63)).toEqual(['strong', 'strong', 'weak']);
  });

  it('never names a covered face', () => {
    expect(match([0.95], people(1), { ...GOOD, isCovered: true }).strength).toBe('weak');
  });

  it('gains nothing from having no runner-up, or nobody at all', () => {
    expect(match([0.5], people(1))).toEqual({ strength: 'none' });
    expect(match([0.9], [])).toEqual({ strength: 'none' });
  });

  it.each(Object.entries(UNUSABLE))('ignores a %s fingerprint on either side', (_, unusable) => {
    const broken = { id: 'broken', template: unusable, strictness: 'relaxed' };
    expect(matchFace({ fingerprint: unusable, quality: GOOD }, [broken, ...people(2)])).toEqual({
      strength: 'none',
    });
    expect(match([0.9], [broken])).toEqual({ strength: 'none' });
    expect(match([0.9], [broken, ...people(2)])).toMatchObject({ strength: 'strong', id: 'p0' });
  });
});

describe('for any face and any people', () => {
  const share = fc.integer({ min: 0, max: 1000 }).map((value) => value / 1000);
  const scores = fc
    .array(share, { minLength: 1, maxLength: 3 })
    .filter((all) => Math.hypot(...all) <= 1);
  const strictness = fc.constantFrom('relaxed', 'balanced', 'careful');
  const quality = fc.constantFrom(GOOD, ...Object.values(POOR));
  const holds = (rule) =>
    fc.assert(fc.property(scores, strictness, quality, rule), { seed: 1, numRuns: 500 });
  const rank = ({ strength }) => ['none', 'weak', 'strong'].indexOf(strength);

  it('a name is past the threshold and well ahead of everybody else', () =>
    holds((scores, strictness, quality) => {
      const result = match(scores, people(3, strictness), quality);
      if (result.strength !== 'strong') return;
      const [best, next = 0] = scores.toSorted((a, b) => b - a);
      expect(result.id).toBe(`p${scores.indexOf(best)}`);
      expect(best).toBeGreaterThan(NAMING_SCORE[strictness] - 1e-6);
      expect(best - next).toBeGreaterThan(MIN_LEAD - 1e-6);
    }));

  it('the order of people makes no difference', () =>
    holds((scores, strictness, quality) => {
      const all = people(3, strictness);
      expect(rank(match(scores, all.toReversed(), quality))).toBe(
        rank(match(scores, all, quality)),
      );
    }));

  it('more care or a poorer view never makes a match stronger', () =>
    holds((scores, strictness, quality) => {
      const actual = rank(match(scores, people(3, strictness), quality));
      expect(actual).toBeLessThanOrEqual(rank(match(scores, people(3, 'relaxed'), GOOD)));
      expect(actual).toBeGreaterThanOrEqual(rank(match(scores, people(3, 'careful'), quality)));
    }));

  it('somebody who is there twice is never named', () =>
    holds((scores, strictness, quality) => {
      const all = people(3, strictness);
      const twins = all.map((person) => ({ ...person, id: `${person.id} again` }));
      expect(match(scores, [...all, ...twins], quality).strength).not.toBe('strong');
    }));
});

describe('templateOf', () => {
  it('is the mean of the fingerprints that can be used', () => {
    const template = templateOf([axis(0), axis(1), ...Object.values(UNUSABLE)]);
    expect(agreementOf(template)).toBeCloseTo(Math.SQRT1_2);
    expect(scoreOf(template, axis(0))).toBeCloseTo(Math.SQRT1_2);
    expect(scoreOf(template, axis(1))).toBeCloseTo(Math.SQRT1_2);
  });

  it('is null when nothing is left', () => {
    expect(templateOf([])).toBeNull();
    expect(templateOf(Object.values(UNUSABLE))).toBeNull();
    expect(templateOf([axis(0), fingerprintScoring(-1)])).toBeNull();
  });
});

it('takes close templates for look-alikes, and is more lenient about two photos', () => {
  expect(areLookAlikes(axis(0), fingerprintScoring(0.63), [axis(1)])).toBe(true);
  expect(areLookAlikes(axis(0), fingerprintScoring(0.63), [fingerprintScoring(0.2, 0.97)])).toBe(
    false,
  );
  expect(areLookAlikes(axis(0), fingerprintScoring(0.45), [])).toBe(false);
  expect(isSamePerson(axis(0), fingerprintScoring(0.45))).toBe(true);
  expect(isSamePerson(axis(0), fingerprintScoring(0.2))).toBe(false);
  expect(isSamePerson(axis(0), UNUSABLE.NaN)).toBe(false);
});
