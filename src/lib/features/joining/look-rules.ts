/** How taps, dates and earlier looks are joined. They depend on each other, and on the joined cues. */
import { CUE_KINDS } from '$lib/core/people/details';
import {
  lastTrueOn,
  latestFirst,
  type EarlierLook,
  type LookDates,
} from '$lib/core/people/looks/dated-looks';
import { earlierLookText } from '$lib/core/people/looks/look-wording';
import { traitsOf } from '$lib/core/people/looks/traits-of';
import type { PersonFields } from '$lib/core/people/person';
import { TRAIT_KIND_LABELS, traitLabel } from '$lib/core/traits/labels';
import { readTraits } from '$lib/core/traits/read-traits';
import { TRAIT_KINDS, type TraitKind, type TraitValue } from '$lib/core/traits/traits';
import { fold } from '$lib/core/words/fold';
import { m } from '$lib/paraglide/messages';
import { isSame } from '$lib/platform/collections/is-same';
import type { Day } from '$lib/platform/time/day';
import { DETAILS_PATH } from '$lib/platform/vault/history';
import type { Joining } from './joining';
import { larger, members, single } from './rules';

type Sides = [mine: PersonFields, theirs: PersonFields];

const joinEarlierLooks = members<EarlierLook>({ label: m.earlier_looks, words: earlierLookText });

const joinConfirmed = single<Day | undefined>({ label: m.looks_the_same, words: () => '' }, larger);

/** Gives `joined`, whose words are joined already, the taps, dates and earlier looks of both sides. */
export function withJoinedLooks(
  joined: PersonFields,
  sides: Sides,
  joining: Joining,
): PersonFields {
  const [mine, theirs] = sides;
  const outdated: EarlierLook[] = [];
  const taps = TRAIT_KINDS.map((kind): [TraitKind, TraitValue | null | undefined] => [
    kind,
    joinTap(kind, sides, joining, outdated) ?? correctionOf(kind, joined, sides, joining),
  ]);
  const tapped = {
    ...joined,
    tappedTraits: Object.fromEntries(taps.filter(([, tap]) => tap !== undefined)),
  } as PersonFields;

  const path = `${DETAILS_PATH}.earlierLooks`;
  const kept = joinEarlierLooks(mine.earlierLooks, theirs.earlierLooks, path, joining);
  const added = outdated.filter((look) => !kept.some((known) => isSame(known, look)));
  return {
    ...tapped,
    lookDates: joining.terms.takesTheirs ? theirs.lookDates : joinDates(tapped, sides, joining),
    earlierLooks: latestFirst([...kept, ...added]),
  };
}

/**
 * Joins the taps of one kind. If both sides have tapped, the later tap wins and the other is added
 * to `outdated`. Without two different dates it is a conflict like any other.
 */
function joinTap(
  kind: TraitKind,
  [mine, theirs]: Sides,
  joining: Joining,
  outdated: EarlierLook[],
): TraitValue | undefined {
  const label = TRAIT_KIND_LABELS[kind];
  const words = (value: TraitValue): string => traitLabel({ kind, value });
  const [hereOn, thereOn] = [mine.lookDates.traits[kind], theirs.lookDates.traits[kind]];

  function later(here?: TraitValue, there?: TraitValue): TraitValue | undefined {
    if (!here || !there || !hereOn || !thereOn || hereOn === thereOn) return undefined;
    const [older, newer] = hereOn < thereOn ? [here, there] : [there, here];
    // Man or woman is only ever corrected, so it has no earlier look.
    if (kind !== 'who')
      outdated.push({ until: larger(hereOn, thereOn), cues: {}, traits: { [kind]: older } });
    return newer;
  }
  const keepOther = (other: TraitValue): void =>
    void joining.leftovers.push({ label: label(), text: words(other) });

  return single<TraitValue | undefined>({ label, words, keepOther }, later)(
    mine.tappedTraits[kind] ?? undefined,
    theirs.tappedTraits[kind] ?? undefined,
    `${DETAILS_PATH}.tappedTraits.${kind}`,
    joining,
  );
}

/** Null if a side has taken back the very trait that Halo reads from the joined words. */
function correctionOf(
  kind: TraitKind,
  joined: PersonFields,
  sides: Sides,
  { terms }: Joining,
): null | undefined {
  const isCorrected = (side: PersonFields): boolean =>
    side.tappedTraits[kind] === null && readTraits(side)[kind] === readTraits(joined)[kind];
  return sides.slice(terms.takesTheirs ? 1 : 0).some(isCorrected) ? null : undefined;
}

/**
 * A date goes with its cue or trait. If both sides have that one, the later date stands. "Same as
 * before" spoke only of one entry's looks, so a merge of two that differ gives its day to those.
 */
function joinDates(joined: PersonFields, sides: Sides, joining: Joining): LookDates {
  const [mine, theirs] = sides;
  const looksIn = (side: PersonFields): unknown => [side.cues, traitsOf(side)];
  const keepsConfirmed = !joining.isMerge || isSame(looksIn(mine), looksIn(theirs));
  const dayIn = ({ lookDates }: PersonFields, setOn?: Day): Day | undefined =>
    keepsConfirmed ? setOn : lastTrueOn(setOn, lookDates);

  const traits = traitsOf(joined);
  const cueDates = latestDates(CUE_KINDS, sides, (side, kind) =>
    side.cues[kind] && fold(side.cues[kind]) === fold(joined.cues[kind])
      ? dayIn(side, side.lookDates.cues[kind])
      : undefined,
  );
  const traitDates = latestDates(TRAIT_KINDS, sides, (side, kind) =>
    traits[kind] && traitsOf(side)[kind] === traits[kind]
      ? dayIn(side, side.lookDates.traits[kind])
      : undefined,
  );
  if (!keepsConfirmed) return { cues: cueDates, traits: traitDates };

  const path = `${DETAILS_PATH}.lookDates.confirmed`;
  const confirmed = joinConfirmed(
    mine.lookDates.confirmed,
    theirs.lookDates.confirmed,
    path,
    joining,
  );
  return { cues: cueDates, traits: traitDates, ...(confirmed && { confirmed }) };
}

function latestDates<Kind extends string>(
  kinds: readonly Kind[],
  sides: Sides,
  dateIn: (side: PersonFields, kind: Kind) => Day | undefined,
): Partial<Record<Kind, Day>> {
  const dates: Partial<Record<Kind, Day>> = {};
  for (const kind of kinds) {
    const latest = sides.map((side) => dateIn(side, kind) ?? '').reduce(larger);
    if (latest) dates[kind] = latest;
  }
  return dates;
}
