/** How each person in a file stands to those on this phone, and so what the user may do. */
import { lookAlikesOf } from '$lib/core/people/likeness';
import { WITHDRAWN } from '$lib/core/people/people';
import { PERSON, type Person } from '$lib/core/people/person';
import { fold } from '$lib/platform/i18n/text';
import type { Records } from '$lib/platform/vault/records';

/** Somebody on this phone who is, or may be, the same person. */
export interface Clash {
  same: 'id' | 'name' | 'face';
  rival: Person;
}

export interface Arrival {
  person: Person;
  clash: Clash | null;
  withdrew: boolean;
}

export type Action = 'skip' | 'add' | 'replace';

export function arrivalsFrom(file: Records, phone: Records): Arrival[] {
  const withdrawn = new Set(phone.get(WITHDRAWN));
  return file.all(PERSON).map((person) => ({
    person,
    clash: clashOf(person, file, phone),
    withdrew: withdrawn.has(person.id),
  }));
}

function clashOf(person: Person, file: Records, phone: Records): Clash | null {
  const self = phone.get(PERSON, person.id);
  if (self) return { same: 'id', rival: self };
  if (person.sample) return null;
  // Two who are both in the file are known to be two people.
  const mayBeThem = (other: Person): boolean => !other.sample && !file.entry(PERSON, other.id);
  const double = lookAlikesOf(phone, person.id, person.face).find(mayBeThem);
  if (double) return { same: 'face', rival: double };
  const name = fold(person.name);
  const namesake = phone.all(PERSON).find((other) => mayBeThem(other) && fold(other.name) === name);
  return namesake ? { same: 'name', rival: namesake } : null;
}

/** The first is what stands until the user picks another, and it never overwrites. */
export function actionsFor({ clash }: Arrival): [Action, ...Action[]] {
  if (!clash) return ['add', 'skip'];
  return clash.same === 'id' ? ['skip', 'replace'] : ['skip', 'replace', 'add'];
}
