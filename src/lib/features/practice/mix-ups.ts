/** What the log says about whom the user knows, and whom they take for whom. */
import { PERSON, type PersonId } from '$lib/core/people/person';
import { TRIES, type Try } from '$lib/core/people/tries';
import { memoised } from '$lib/platform/collections/memoised';
import { historyOf } from '$lib/platform/vault/history';
import type { Records } from '$lib/platform/vault/records';
import { triesOf } from './log';
import { DAYS_UNTIL_KNOWN } from './schedule-settings';

/** Whether the user has known the name on enough days since the try at this place in the log. */
function isKnownSince(tries: readonly Try[], place: number): boolean {
  // A name that was recalled minutes after it was shown isn't yet known.
  const later = tries.slice(place + 1).filter(({ day }) => day !== tries[place]?.day);
  const days = new Set(later.filter(({ rating }) => rating === 'knew').map(({ day }) => day));
  return days.size >= DAYS_UNTIL_KNOWN;
}

export function isKnown(tries: readonly Try[]): boolean {
  const lastMiss = tries.findLastIndex(({ rating }) => rating === 'missed');
  return isKnownSince(tries, lastMiss);
}

/** Whom somebody was taken for, latest first, unless the user has come to know them since. */
const stillTakenFor = memoised((tries: readonly Try[]): PersonId[] =>
  tries
    .flatMap(({ takenFor }, place) => (takenFor && !isKnownSince(tries, place) ? takenFor : []))
    .reverse(),
);

/** The id that somebody has now, after any merges. They have none once they are removed. */
function presentId(records: Records, id: PersonId): PersonId | undefined {
  const passed = new Set<PersonId>();
  let next: PersonId | undefined = id;
  while (next && !passed.has(next) && !records.entry(PERSON, next)) {
    passed.add(next);
    next = historyOf(records, next).mergedInto;
  }
  return next && !passed.has(next) ? next : undefined;
}

/** Those whom the user still mixes up with this person, either way round. */
export function mixedUpWith(id: PersonId, records: Records): PersonId[] {
  const takenFor = (one: PersonId): PersonId[] =>
    stillTakenFor(triesOf(one, records)).flatMap((other) => presentId(records, other) ?? []);
  const takenForThem = records.ids(TRIES).filter((other) => takenFor(other).includes(id));
  return [...new Set([...takenFor(id), ...takenForThem])].filter((other) => other !== id);
}
