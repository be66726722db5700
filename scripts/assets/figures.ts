/** The figures on the landing page, as files, so that it needs none of the code that draws them. */
import { SAMPLE_LOOKS } from '../../src/lib/core/people/samples/sample-looks';
import type { Appearance } from '../../src/lib/core/traits/figure/draw-figure';
import type { ClothColour } from '../../src/lib/core/traits/figure/dyes';
import type { StatedColours } from '../../src/lib/core/traits/figure/read-colours';
import type { Traits } from '../../src/lib/core/traits/traits';
import type { Asset } from './asset';
import { figuresSvg } from './figures-svg';

const { asha, mei } = SAMPLE_LOOKS;
const raj: Appearance = { ...SAMPLE_LOOKS.raj, colours: { clothes: 'green', beard: 'black' } };

/** Raj's look-alike, who differs from him only by his glasses. */
const sam: Appearance = { ...raj, traits: { ...raj.traits, glasses: 'glasses' } };

function wearing(clothes: ClothColour, traits: Traits, others: StatedColours = {}): Appearance {
  return { traits, colours: { clothes, ...others } };
}

const FIRST_ROW = [
  asha,
  wearing(
    'white',
    { who: 'man', headwear: 'turban', beard: 'beard' },
    { headwear: 'navy', beard: 'black' },
  ),
  mei,
  wearing('blue', {
    who: 'man',
    height: 'tall',
    hairColour: 'red',
    hairLength: 'short',
    hairForm: 'curly',
  }),
  wearing('navy', { who: 'woman', headwear: 'scarf' }, { headwear: 'pink' }),
  wearing('teal', { who: 'woman', hairColour: 'brown', hairLength: 'short', aid: 'wheelchair' }),
];

const SECOND_ROW = [
  wearing('orange', { who: 'woman', hairColour: 'black', hairLength: 'long', hairForm: 'braided' }),
  wearing(
    'brown',
    { who: 'man', age: 'older', hairLength: 'bald', beard: 'moustache', aid: 'stick' },
    { beard: 'grey' },
  ),
  wearing('purple', { who: 'woman', age: 'young', hairColour: 'blonde', hairLength: 'long' }),
  wearing(
    'green',
    { who: 'man', build: 'broad', headwear: 'hat', beard: 'beard' },
    { headwear: 'beige', beard: 'red' },
  ),
  wearing('yellow', { age: 'child', hairColour: 'black', hairLength: 'short', hairForm: 'curly' }),
  wearing('maroon', {
    who: 'woman',
    hairColour: 'brown',
    hairLength: 'long',
    hairForm: 'curly',
    glasses: 'glasses',
  }),
];

/** A class in one uniform, as hard a group to learn as any. */
const PUPILS: Traits[] = [
  { who: 'woman', hairColour: 'black', hairForm: 'braided' },
  { who: 'man', hairColour: 'brown', hairLength: 'short', glasses: 'glasses' },
  { who: 'woman', hairColour: 'blonde', hairLength: 'long', hairForm: 'tied' },
  { who: 'man', hairColour: 'black', hairLength: 'short', hairForm: 'curly' },
  { who: 'man', hairColour: 'red', hairLength: 'short' },
  { who: 'woman', headwear: 'scarf' },
  { who: 'man', hairColour: 'black', hairLength: 'short', height: 'tall' },
  { who: 'woman', hairColour: 'brown', hairLength: 'long', hairForm: 'curly' },
  { who: 'woman', hairColour: 'black', hairForm: 'tied', glasses: 'glasses' },
  { who: 'man', hairColour: 'blonde', hairLength: 'short', build: 'broad' },
  { who: 'woman', hairColour: 'red', hairLength: 'long', hairForm: 'straight' },
  { who: 'man', hairColour: 'brown', hairLength: 'short', hairForm: 'braided' },
];
const CLASS = PUPILS.map((traits) => wearing('maroon', traits, { headwear: 'white' }));

export const figures: Asset[] = Object.entries({
  'figure-raj.svg': figuresSvg([raj], 1),
  'figure-sam.svg': figuresSvg([sam], 1),
  'figures-first.svg': figuresSvg(FIRST_ROW, FIRST_ROW.length),
  'figures-second.svg': figuresSvg(SECOND_ROW, SECOND_ROW.length),
  'figures-class.svg': figuresSvg(CLASS, 4),
}).map(([name, svg]) => ({ name, inputs: [svg], make: () => svg }));
