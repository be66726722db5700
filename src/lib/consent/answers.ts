import { changeDraft, DRAFT, type Draft } from '$lib/adding/draft';
import type { Consent } from '$lib/people/consent';
import { changePerson } from '$lib/people/people';
import { PERSON, type Person, type PersonId } from '$lib/people/person';
import type { Edit, Records } from '$lib/storage/records';
import { dayOf } from '$lib/time/day';

/** Whoever is being asked: somebody being added, or somebody added who is asked again. */
export function subjectOf(records: Records, id: PersonId): Draft | Person | undefined {
  return records.get(PERSON, id) ?? records.get(DRAFT, id);
}

export function recordYes(edit: Edit, id: PersonId, way: Consent['way']): void {
  const subject = subjectOf(edit, id);
  if (!subject) return;
  const consent = { way, on: dayOf(), byGuardian: subject.isChild };
  (edit.get(PERSON, id) ? changePerson : changeDraft)(edit, id, { consent });
}

export function recordNo(edit: Edit, id: PersonId): void {
  edit.removeAllUnder(id);
}
