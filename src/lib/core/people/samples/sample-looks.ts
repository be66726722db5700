import type { Appearance } from '$lib/core/traits/figure/draw-figure';
import type { SampleName } from '../person';

/**
 * What Halo reads from the sample people's words and taps, in every language. The build draws
 * their figures from it, before there are any messages to read.
 */
export const SAMPLE_LOOKS: Record<SampleName, Appearance> = {
  asha: {
    traits: { who: 'woman', age: 'older', hairColour: 'grey', hairForm: 'tied' },
    colours: { clothes: 'red' },
  },
  raj: {
    traits: { who: 'man', hairColour: 'black', hairLength: 'short', beard: 'beard' },
    colours: { clothes: 'green' },
  },
  mei: {
    traits: {
      who: 'woman',
      hairColour: 'black',
      hairLength: 'short',
      hairForm: 'straight',
      glasses: 'glasses',
    },
    colours: { clothes: 'yellow' },
  },
};
