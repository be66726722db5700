import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bestQuestion, differences, likeness } from './compare';
import { afterTap, gatherTraits, listTraits, TRAIT_KINDS, valuesOf, withTaps } from './traits';

const anyTrait = fc.constantFrom(
  ...TRAIT_KINDS.flatMap((kind) => valuesOf(kind).map((value) => ({ kind, value }))),
);
const anyTraits = fc.array(anyTrait).map(gatherTraits);

describe('a tap', () => {
  it('turns its trait on or off, and changes no other kind, after any taps', () => {
    const property = fc.property(
      anyTraits,
      fc.array(anyTrait),
      anyTrait,
      (read, earlier, trait) => {
        const tapped = earlier.reduce((taps, one) => afterTap(taps, read, one), {});
        const shown = withTaps(read, tapped);
        const value = shown[trait.kind] === trait.value ? undefined : trait.value;
        expect(withTaps(read, afterTap(tapped, read, trait))).toEqual({
          ...shown,
          [trait.kind]: value,
        });
      },
    );
    fc.assert(property, { seed: 1 });
  });

  it('leaves nothing behind when it is taken back', () => {
    const tall = { kind: 'height', value: 'tall' } as const;
    expect(afterTap(afterTap({}, {}, tall), {}, tall)).toEqual({});
  });
});

describe('two people', () => {
  it('are alike by what they share, less what clashes, and a gap counts neither way', () => {
    const one = { who: 'man', height: 'tall', beard: 'beard', aid: 'stick' } as const;
    expect(likeness(one, { who: 'man', height: 'tall', beard: 'none' })).toBe(1);
  });

  it('are as alike one way as the other, and never more than somebody is to themselves', () => {
    const property = fc.property(anyTraits, anyTraits, (one, other) => {
      expect(likeness(one, other)).toBe(likeness(other, one));
      expect(likeness(one, other)).toBeLessThanOrEqual(listTraits(one).length);
    });
    fc.assert(property, { seed: 1 });
  });

  it('differ first in what clashes, and then in what is known of only one', () => {
    expect(
      differences({ who: 'man', height: 'tall', beard: 'beard' }, { who: 'man', beard: 'none' }),
    ).toEqual([
      { kind: 'beard', value: 'beard' },
      { kind: 'height', value: 'tall' },
    ]);
  });
});

describe('the best question', () => {
  const people = [
    { who: 'man', hairColour: 'red', glasses: 'glasses' },
    { who: 'man', hairColour: 'grey' },
    { who: 'man', hairColour: 'grey' },
  ] as const;

  it('tells the most pairs apart, and offers the commonest answer first', () => {
    expect(bestQuestion(people)).toEqual({ kind: 'hairColour', values: ['grey', 'red'] });
  });

  it('is not asked twice, nor when it tells nobody apart', () => {
    expect(bestQuestion(people, ['hairColour'])?.kind).toBe('glasses');
    expect(bestQuestion(people, ['hairColour', 'glasses'])).toBeUndefined();
  });

  it('is missing only when everybody has the same traits', () => {
    const property = fc.property(anyTraits, anyTraits, (one, other) => {
      const areSame = differences(one, other).length + differences(other, one).length === 0;
      expect(!bestQuestion([one, other])).toBe(areSame);
      expect(bestQuestion([one, one])).toBeUndefined();
    });
    fc.assert(property, { seed: 1 });
  });
});
