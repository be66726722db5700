/** Somebody's looks in words, for the places that can't show a figure. */
import { traitLabel, traitLabelsOf } from '$lib/core/traits/labels';
import { readTraits } from '$lib/core/traits/read-traits';
import { listTraits } from '$lib/core/traits/traits';
import { m } from '$lib/paraglide/messages';
import { formatMonth } from '$lib/platform/i18n/format';
import { blankCues, cuesOf } from '../details';
import type { EarlierLook } from './dated-looks';
import { traitsOf, type Described } from './traits-of';

const MOST_TO_CHECK = 3;

/** The traits that taps add to what the words already say. */
export function tappedLabelsOf(person: Described): string[] {
  const tapped = listTraits(person.tappedTraits);
  const read = tapped.length > 0 ? readTraits(person) : {};
  return tapped.filter(({ kind, value }) => read[kind] !== value).map(traitLabel);
}

/** The cues as they were written, and then the traits that only taps give. */
export const looksOf = (person: Described): string[] => [
  ...cuesOf(person),
  ...tappedLabelsOf(person),
];

/**
 * What to check when Halo isn't sure of somebody: their first cue, or else a few traits. The list of
 * traits ends with those that are easiest to see.
 */
export function cueToCheck(person: Described): string {
  return cuesOf(person)[0] ?? traitLabelsOf(traitsOf(person)).slice(-MOST_TO_CHECK).join(', ');
}

/** An earlier look as "grey until April". */
export function earlierLookText({ until, cues, traits }: EarlierLook): string {
  const look = looksOf({
    name: '',
    note: '',
    cues: { ...blankCues(), ...cues },
    tappedTraits: traits,
  });
  return m.look_until({ look: look.join(', '), month: formatMonth(until) });
}
