import { changeDraft } from '$lib/adding/draft';
import type { Consent } from '$lib/people/consent';
import { changePerson, withdraw } from '$lib/people/people';
import { PERSON, type PersonId } from '$lib/people/person';
import type { Edit } from '$lib/storage/records';
import { dayOf } from '$lib/time/day';
import { closeRequest } from './requests';
import { subjectOf } from './subject';

export function recordYes(edit: Edit, id: PersonId, way: Consent['way']): void {
  const subject = subjectOf(edit, id);
  if (!subject) return;
  const consent = { way, on: dayOf(), byGuardian: subject.isChild };
  (edit.get(PERSON, id) ? changePerson : changeDraft)(edit, id, { consent });
  closeRequest(edit, id);
}

export function recordNo(edit: Edit, id: PersonId): void {
  if (edit.get(PERSON, id)) withdraw(edit, id);
  else edit.removeAllUnder(id);
}
