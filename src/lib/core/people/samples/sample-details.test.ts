import { afterEach, expect, it } from 'vitest';
import { readColours } from '$lib/core/traits/figure/read-colours';
import { locales, overwriteGetLocale } from '$lib/paraglide/runtime';
import { traitsOf } from '../looks/traits-of';
import { SAMPLE_NAMES } from '../person';
import { SAMPLE_LOOKS } from './sample-looks';
import { sampleDetails } from './sample-details';

afterEach(() => {
  overwriteGetLocale(() => 'en');
});

it.each(locales)(
  "the sample people's words in %s give the looks that are drawn of them",
  (locale) => {
    overwriteGetLocale(() => locale);
    for (const sample of SAMPLE_NAMES) {
      const details = sampleDetails(sample);
      const traits = traitsOf(details);
      expect({ traits, colours: readColours(details.cues, traits) }).toEqual(SAMPLE_LOOKS[sample]);
    }
  },
);
