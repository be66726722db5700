/**
 * Dates each cue and trait as it is set, and keeps what it replaces as an earlier look. A day's
 * earlier look is always the look with which that day began, so saving every keystroke ends the same
 * as saving once.
 */
import { readTraits } from '$lib/core/traits/read-traits';
import { TRAIT_KINDS, type TraitKind } from '$lib/core/traits/traits';
import { fold } from '$lib/core/words/fold';
import { dayOf, type Day } from '$lib/platform/time/day';
import { blankDetails, CUE_KINDS } from '../details';
import type { PersonFields } from '../person';
import { latestFirst, type EarlierLook } from './dated-looks';
import { traitsOf } from './traits-of';

type ByKind<Kind extends string, Value> = Partial<Record<Kind, Value>>;

/** Somebody after a change, with the dates and earlier looks that follow from it. */
export function withLooksTracked<Tracked extends PersonFields>(
  before: PersonFields,
  after: Tracked,
  today: Day = dayOf(),
): Tracked {
  const { lookDates, earlierLooks } = after;
  const thisMorning = earlierLooks.find(({ until }) => until === today);
  const cues = track(CUE_KINDS, today, {
    was: before.cues,
    is: after.cues,
    dates: lookDates.cues,
    earlier: thisMorning?.cues ?? {},
    isChangeOfLook: () => true,
  });
  const traits = track(TRAIT_KINDS, today, {
    was: traitsOf(before),
    is: traitsOf(after),
    dates: lookDates.traits,
    earlier: thisMorning?.traits ?? {},
    isChangeOfLook: (kind) => isChangeOfLook(kind, before, after),
  });

  const replaced = { until: today, cues: cues.earlier, traits: traits.earlier } as EarlierLook;
  const isEmpty = Object.keys({ ...cues.earlier, ...traits.earlier }).length === 0;
  const others = earlierLooks.filter((look) => look !== thisMorning);
  return {
    ...after,
    lookDates: { ...lookDates, cues: cues.dates, traits: traits.dates },
    earlierLooks: latestFirst(isEmpty ? others : [replaced, ...others]),
  };
}

/** Somebody new, whose cues and traits all date from today. */
export function withLooksDated<Dated extends PersonFields>(person: Dated): Dated {
  return withLooksTracked({ ...person, ...blankDetails() }, person);
}

/** Either the cues or the traits, as one change finds them. */
interface LookChange<Kind extends string> {
  was: ByKind<Kind, string>;
  is: ByKind<Kind, string>;
  dates: ByKind<Kind, Day>;
  /** What has already been replaced today. */
  earlier: ByKind<Kind, string | null>;
  isChangeOfLook: (kind: Kind) => boolean;
}

function track<Kind extends string>(
  kinds: readonly Kind[],
  today: Day,
  change: LookChange<Kind>,
): Pick<LookChange<Kind>, 'dates' | 'earlier'> {
  const dates: ByKind<Kind, Day> = {};
  const earlier: ByKind<Kind, string> = {};
  for (const kind of kinds) {
    const [was = '', is = ''] = [change.was[kind], change.is[kind]];
    const hasChanged = was !== is && fold(was) !== fold(is);
    const date = hasChanged ? today : change.dates[kind];
    if (is && date) dates[kind] = date;

    // What is changed on the day when it was set was a typo or a slip of the finger.
    const isReplaced = hasChanged && change.dates[kind] !== today && change.isChangeOfLook(kind);
    const old = change.earlier[kind] ?? (isReplaced ? was : '');
    if (old && fold(old) !== fold(is)) earlier[kind] = old;
  }
  return { dates, earlier };
}

/**
 * Whether a trait changed because the person did. A tap over what Halo read only corrects Halo, a
 * note that no longer mentions a trait says nothing of it, and man or woman is only ever corrected.
 */
function isChangeOfLook(kind: TraitKind, before: PersonFields, after: PersonFields): boolean {
  if (kind === 'who') return false;
  if (before.tappedTraits[kind]) return true;
  const was = readTraits(before)[kind];
  const [byNewCues, byNewWords] = [{ ...before, cues: after.cues }, after].map(
    (words) => readTraits(words)[kind],
  );
  return byNewCues !== was || (!!byNewWords && byNewWords !== was);
}
