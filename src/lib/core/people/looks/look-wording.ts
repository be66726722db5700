/** Somebody's looks in words, for the places that can't show a figure. */
import { traitLabel, traitLabelsOf } from '$lib/core/traits/labels';
import { readTraits, traitsInText } from '$lib/core/traits/read-traits';
import { listTraits, type Trait } from '$lib/core/traits/traits';
import { keysOf } from '$lib/core/words/tokens';
import { m } from '$lib/paraglide/messages';
import { formatMonth, formatMonthsAgo } from '$lib/platform/i18n/format';
import { monthsSince, type Day } from '$lib/platform/time/day';
import { blankCues, CUE_KINDS, cuesOf, type CueKind } from '../details';
import type { Person } from '../person';
import { lastTrueOn, type EarlierLook, type LookDates } from './dated-looks';
import { asCorrected } from './overruled';
import { traitsOf, type Described } from './traits-of';

const MOST_TO_CHECK = 3;
/** Coats change with the season, and hair grows out in about as long. */
const OLD_AFTER_MONTHS = 3;

/** The traits that taps add to what the words already say. */
export function traitsOnlyTapped(person: Described): Trait[] {
  const tapped = listTraits(person.tappedTraits);
  const read = tapped.length > 0 ? readTraits(person) : {};
  return tapped.filter(({ kind, value }) => read[kind] !== value);
}

export const tappedLabelsOf = (person: Described): string[] =>
  traitsOnlyTapped(person).map(traitLabel);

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
  const [cue] = cuesOf(asCorrected(person));
  return cue ?? traitLabelsOf(traitsOf(person)).slice(-MOST_TO_CHECK).join(', ');
}

/**
 * How long ago a cue or trait was last known to be true, given the day on which it was set. It is
 * empty if that was lately, or if nobody knows.
 */
export function ageOfLooks(setOn: Day | undefined, dates: LookDates): string {
  const day = lastTrueOn(setOn, dates);
  const months = day ? monthsSince(day) : 0;
  return months >= OLD_AFTER_MONTHS ? formatMonthsAgo(months) : '';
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

/**
 * Whether an earlier cue was only added to, as "grey" is in "long grey plait". Its words alone don't
 * show that, since "no hat" has the word "hat". So the traits that it states must still be read, and
 * a cue that states none must still stand between commas.
 */
function isStillTrue(kind: CueKind, earlier: string, now: string): boolean {
  const wordsIn = (text: string): string => ` ${keysOf(text).join(' ')} `;
  if (now.split(',').some((part) => wordsIn(part) === wordsIn(earlier))) return true;
  const [stated, traits] = [listTraits(traitsInText(earlier, kind)), traitsInText(now, kind)];
  return (
    wordsIn(now).includes(wordsIn(earlier)) &&
    stated.length > 0 &&
    stated.every((trait) => traits[trait.kind] === trait.value)
  );
}

/** Somebody's earlier looks, with their words. What is still true is left out. */
export function earlierLooksOf({
  cues,
  earlierLooks,
}: Pick<Person, 'cues' | 'earlierLooks'>): { look: EarlierLook; text: string }[] {
  return earlierLooks.flatMap((look) => {
    const past = CUE_KINDS.filter((kind) => {
      const earlier = look.cues[kind];
      return earlier && !isStillTrue(kind, earlier, cues[kind]);
    });
    if (past.length === 0 && listTraits(look.traits).length === 0) return [];
    const pastCues = Object.fromEntries(past.map((kind) => [kind, look.cues[kind]]));
    return { look, text: earlierLookText({ ...look, cues: pastCues }) };
  });
}
