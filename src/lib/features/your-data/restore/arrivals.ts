/**
 * Compares each person in a file with the people on this phone, and says what the user may do with
 * them.
 */
import { saidNoSince } from '$lib/core/people/consent/withdrawals';
import type { Draft } from '$lib/core/people/drafts/draft';
import { lookAlikesOf } from '$lib/core/people/faces/likeness';
import { PERSON, type Person } from '$lib/core/people/person';
import { fold } from '$lib/core/words/fold';
import { subjectOf } from '$lib/features/consent/subject';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import { memoisedByList } from '$lib/platform/vault/memoised-by-list';
import type { Records } from '$lib/platform/vault/records';
import { isSample, peopleIn } from '../backup/contents';

/** Somebody on this phone who is, or may be, the same person. */
export interface Clash {
  same: 'id' | 'name' | 'face';
  rival: Person | Draft;
}

export interface Arrival {
  person: Person | Draft;
  clash: Clash | null;
  /** The file would bring back a yes that they have since taken back. */
  withdrew: boolean;
}

export type Action = 'skip' | 'add' | 'replace';

export function arrivalsFrom(file: Records, phone: Records): Arrival[] {
  return peopleIn(file).map((person) => {
    const clash = clashOf(person, file, phone);
    const saidNo =
      saidNoSince(phone, person.id, person.consent) ||
      (clash?.same === 'face' && clash.rival.saidNoOn !== null);
    return { person, clash, withdrew: saidNo && person.consent !== null };
  });
}

const byName = memoisedByList((people: readonly Person[]) =>
  groupedBy(people, ({ name }) => [fold(name)]),
);

function clashOf(person: Person | Draft, file: Records, phone: Records): Clash | null {
  const self = subjectOf(phone, person.id);
  if (self) return { same: 'id', rival: self };
  if (isSample(person)) return null;
  // Two who are both in the file are known to be two people.
  const mayBeThem = (other: Person): boolean => !other.sample && !file.entry(PERSON, other.id);
  const double = lookAlikesOf(phone, person.id, person.face).find(mayBeThem);
  if (double) return { same: 'face', rival: double };
  const namesake = byName(phone.all(PERSON)).get(fold(person.name))?.find(mayBeThem);
  return namesake ? { same: 'name', rival: namesake } : null;
}

/**
 * The actions on offer for an arrival. The first is the default, and it never overwrites anybody.
 */
export function actionsFor({ clash }: Arrival): [Action, ...Action[]] {
  if (!clash) return ['add', 'skip'];
  return clash.same === 'id' ? ['skip', 'replace'] : ['skip', 'replace', 'add'];
}
