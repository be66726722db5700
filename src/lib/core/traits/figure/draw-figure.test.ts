import { describe, expect, it } from 'vitest';
import { gatherTraits, TRAIT_KINDS, TRAITS, valuesOf, type Traits } from '../traits';
import { canDraw, drawFigure } from './draw-figure';
import { CLOTH_DYES, HAIR_DYES, IRON, RESIST, SHADE, type ClothColour } from './dyes';
import { UNDYED } from './impression';
import type { StatedColours } from './read-colours';
import type { StatedStyles } from './read-styles';

const drawn = (traits: Traits, colours: StatedColours = {}, styles?: StatedStyles) =>
  JSON.stringify(drawFigure(traits, colours, styles));
const fillsOf = (traits: Traits) => new Set(drawFigure(traits, {}).map(({ fill }) => fill));

const DESCRIBED: Traits = { who: 'woman', hairColour: 'brown', hairLength: 'long' };

describe('the figure', () => {
  it.each(TRAIT_KINDS)('differs for each value of %s, and for none', (kind) => {
    const values = valuesOf(kind).filter((value) => value !== 'none');
    for (const others of [{}, { ...DESCRIBED, [kind]: undefined }]) {
      const each = values.map((value) => drawn({ ...others, ...gatherTraits([{ kind, value }]) }));
      expect(new Set([drawn(others), ...each]).size).toBe(values.length + 1);
    }
  });

  it('differs for each colour of clothes and of headwear, and for none', () => {
    const colours = [undefined, ...(Object.keys(CLOTH_DYES) as ClothColour[])];
    const each = colours.flatMap((clothes) =>
      colours.map((headwear) => drawn({ headwear: 'turban' }, { clothes, headwear })),
    );
    expect(new Set(each).size).toBe(colours.length ** 2);
  });

  it('tells the colours of hair apart by their pattern alone', () => {
    const patterns = TRAITS.hairColour.map((hairColour) =>
      JSON.stringify(drawFigure({ hairColour }, {}).map(({ width, dashes }) => [width, dashes])),
    );
    expect(new Set(patterns).size).toBe(TRAITS.hairColour.length);
  });

  it('gives bright hair the colour that was stated', () => {
    const fills = drawFigure({ hairColour: 'bright' }, { hair: 'blue' }).map(({ fill }) => fill);
    expect(fills).toContain(CLOTH_DYES.blue);
    expect(fills).not.toContain(HAIR_DYES.bright.fill);
  });

  it.each<[Traits, StatedStyles[]]>([
    [{ hairForm: 'tied' }, [{ tied: 'bun' }, { tied: 'ponytail' }]],
    [{ hairForm: 'braided' }, [{ braided: 'plait' }, { braided: 'locs' }]],
    [{ headwear: 'hat' }, [{}, { hat: 'peaked' }, { hat: 'brimless' }]],
  ])('differs for each style of %o, at any length of hair', (traits, styles) => {
    for (const hairLength of [undefined, 'short', 'long'] as const) {
      const each = styles.map((style) => drawn({ ...traits, hairLength }, {}, style));
      expect(new Set(each).size).toBe(styles.length);
    }
  });

  it('dyes nothing whose colour is not stated', () => {
    const traits: Traits = { who: 'man', hairLength: 'long', headwear: 'turban', beard: 'beard' };
    expect(fillsOf(traits)).toEqual(new Set([UNDYED, SHADE, 'none']));
  });

  it("doesn't give a beard the colour of the hair", () => {
    const inRed = (traits: Traits) =>
      drawFigure(traits, {}).filter(({ fill }) => fill === HAIR_DYES.red.fill);
    expect(inRed({ hairColour: 'red', beard: 'beard' })).toEqual(inRed({ hairColour: 'red' }));
  });

  it('leaves the top of the head open where the hair is unknown, and closes it for bald', () => {
    const isOpen = (traits: Traits) =>
      drawFigure(traits, {}).some(({ dashes, stroke }) => dashes && stroke === IRON);
    expect(isOpen({ who: 'man' })).toBe(true);
    expect(isOpen({ who: 'man', hairLength: 'bald' })).toBe(false);
    expect(fillsOf({ who: 'man' })).not.toContain(RESIST);
  });

  it('draws "no beard" and "no glasses" by leaving them out', () => {
    const without: Traits = { beard: 'none', glasses: 'none' };
    expect(drawn({ ...DESCRIBED, ...without })).toBe(drawn(DESCRIBED));
    expect(canDraw(without, {})).toBe(false);
    expect(canDraw(without, { clothes: 'red' })).toBe(true);
  });
});
