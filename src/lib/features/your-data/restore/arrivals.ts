/** Says what a file would do to each person, and what the user may choose for them. */
import { saidNoSince } from '$lib/core/people/consent/withdrawals';
import type { Draft } from '$lib/core/people/drafts/draft';
import { lookAlikesOf } from '$lib/core/people/faces/likeness';
import { PERSON, type Person, type PersonId } from '$lib/core/people/person';
import { fold } from '$lib/core/words/fold';
import { subjectOf } from '$lib/features/consent/subject';
import type { Conflict, Difference } from '$lib/features/joining/joining';
import { mayBeJoined } from '$lib/features/joining/merge';
import { m } from '$lib/paraglide/messages';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import { memoised } from '$lib/platform/collections/memoised';
import { HISTORY, historyOf, type PersonHistory } from '$lib/platform/vault/history';
import type { Records } from '$lib/platform/vault/records';
import { isSample, peopleIn } from '../backup/contents';
import type { Comparison } from './comparison';

/** Somebody on this phone, under another id, who may be the same person. */
export interface Clash {
  same: 'name' | 'face';
  rival: Person;
}

export interface Arrival {
  person: Person | Draft;
  state: 'same' | 'changed' | 'new' | 'removed-here' | 'removed-there' | 'merged-there';
  /** Whether one side removed them while the other changed them. */
  isContested?: boolean;
  /** Whether the file would bring back a yes that they have since taken back. */
  withdrew?: boolean;
  clash?: Clash;
  /** Whom the file has merged them into. */
  into?: Person;
  differences?: Difference[];
  conflicts?: Conflict[];
}

/** `merge` joins somebody new to the rival of their clash. */
export type Action = 'skip' | 'add' | 'join' | 'merge' | 'remove';

/** Whether `one` has seen every change that `other` has made to somebody. */
export function hasSeenAll(one: Records, other: Records, id: PersonId): boolean {
  const seen = historyOf(one, id).edits;
  return Object.entries(historyOf(other, id).edits).every(
    ([device, count]) => (seen[device] ?? 0) >= count,
  );
}

/**
 * The history of somebody whom `remover` no longer has, unless `holder` has seen that removal. If it
 * has, and holds them all the same, then the user has brought them back.
 */
export const removalUnknownTo = (
  holder: Records,
  remover: Records,
  id: PersonId,
): PersonHistory | undefined =>
  hasSeenAll(holder, remover, id) ? undefined : remover.get(HISTORY, id);

export function arrivalsFrom(sides: Comparison): Arrival[] {
  const { file, phone } = sides;
  return [
    ...peopleIn(file).map((person) => {
      const here = subjectOf(phone, person.id);
      return here ? onBothSides(here, sides) : onlyInFile(person, sides);
    }),
    ...peopleIn(phone).flatMap((person) =>
      subjectOf(file, person.id) ? [] : (onlyOnPhone(person, sides) ?? []),
    ),
  ];
}

function onBothSides(person: Person | Draft, sides: Comparison): Arrival {
  const joining = sides.joiningOf(person.id);
  const changes = sides.join(joining);
  const { differences, conflicts } = joining;
  const state = changes.length + conflicts.length > 0 ? 'changed' : 'same';
  return { person, state, differences, conflicts };
}

function onlyInFile(person: Person | Draft, { file, phone, manner }: Comparison): Arrival {
  const { id, consent } = person;
  const removal = manner.goesBack ? undefined : removalUnknownTo(file, phone, id);
  const isContested = !hasSeenAll(phone, file, id);
  if (removal?.mergedInto && !isContested) return { person, state: 'same' };

  const clash = phone.entry(HISTORY, id) ? undefined : clashOf(person, file, phone);
  const saidNo =
    saidNoSince(phone, id, consent) || (clash?.same === 'face' && clash.rival.saidNoOn);
  const withdrew = !!saidNo && consent !== null;
  if (removal) return { person, state: 'removed-here', isContested, withdrew };
  return { person, state: 'new', clash, withdrew };
}

function onlyOnPhone(person: Person | Draft, { file, phone, manner }: Comparison): Arrival | null {
  const { id, consent } = person;
  const removal = manner.goesBack ? undefined : removalUnknownTo(phone, file, id);
  const into = removal?.mergedInto && survivorIn(file, id);
  if (into) return { person, state: 'merged-there', into };
  if (removal) return { person, state: 'removed-there', isContested: !hasSeenAll(file, phone, id) };
  if (!consent || !saidNoSince(file, id, consent)) return null;
  const differences = [{ label: m.join_answer(), before: '', after: m.label_said_no() }];
  return { person, state: 'changed', differences };
}

/** The person whom an entry was merged into, through any later merges. */
export function survivorIn(records: Records, id: PersonId): Person | undefined {
  const passed = new Set([id]);
  for (const at of passed) {
    const into = records.get(HISTORY, at)?.mergedInto;
    if (into === undefined || passed.has(into)) break;
    if (records.entry(PERSON, into)) return records.get(PERSON, into);
    passed.add(into);
  }
  return undefined;
}

const byName = memoised((people: readonly Person[]) =>
  groupedBy(people, ({ name }) => [fold(name)]),
);

function clashOf(person: Person | Draft, file: Records, phone: Records): Clash | undefined {
  if (isSample(person)) return undefined;
  // Whoever the file knows of under another id is known to be somebody else.
  const mayBeThem = ({ id, sample }: Person): boolean =>
    !sample && !file.entry(PERSON, id) && !file.entry(HISTORY, id);
  const double = lookAlikesOf(phone, person.id, person.face).find(mayBeThem);
  if (double) return { same: 'face', rival: double };
  const namesake = byName(phone.all(PERSON)).get(fold(person.name))?.find(mayBeThem);
  return namesake && { same: 'name', rival: namesake };
}

/** The actions on offer. The first is the default, and never loses what only one side has done. */
export function actionsFor({ person, state, clash, isContested }: Arrival): [Action, ...Action[]] {
  switch (state) {
    case 'same':
    case 'merged-there':
      return ['join'];
    case 'changed':
      return ['join', 'skip'];
    case 'removed-here':
      return isContested ? ['add', 'skip'] : ['skip', 'add'];
    case 'removed-there':
      return isContested ? ['skip', 'remove'] : ['remove', 'skip'];
    case 'new':
      if (!clash) return ['add', 'skip'];
      return mayBeJoined(clash.rival, person) ? ['skip', 'merge', 'add'] : ['skip', 'add'];
  }
}
