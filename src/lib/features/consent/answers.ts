import type { Consent } from '$lib/core/people/consent';
import { changeDraft } from '$lib/core/people/draft';
import { changePerson, withdraw } from '$lib/core/people/people';
import { PERSON, type PersonId } from '$lib/core/people/person';
import { dayOf } from '$lib/platform/time/day';
import type { Edit } from '$lib/platform/vault/records';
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
