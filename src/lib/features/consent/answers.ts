/**
 * Stores a yes or a No, by whichever way it was asked for. The rules are in core/people/consent.
 */
import { afterNo, afterYes, standingOf, type Consent } from '$lib/core/people/consent/consent';
import {
  lastNoAt,
  nextAnswerAt,
  rememberNo,
  saidNoSince,
  setLastNo,
  withdraw,
} from '$lib/core/people/consent/withdrawals';
import { changeDraft } from '$lib/core/people/drafts/draft';
import { PHOTOS } from '$lib/core/people/faces/photos';
import { changePerson } from '$lib/core/people/people';
import { PERSON, type PersonId } from '$lib/core/people/person';
import type { Edit } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { closeRequests } from './requests';
import { subjectOf } from './subject';

export function recordYes(edit: Edit, id: PersonId, way: Consent['way'], learns = false): void {
  const subject = subjectOf(edit, id);
  if (!subject) return;
  const now = Date.now();
  const answer = afterYes(subject, way, now, learns);
  if (answer.consent) answer.consent.at = nextAnswerAt(edit, id);
  if (edit.get(PERSON, id)) changePerson(edit, id, answer);
  else {
    // A draft that was typed over holds the photos of whoever it was before.
    const isAnother = standingOf(subject) === 'renamed';
    if (isAnother) edit.remove(PHOTOS, id);
    changeDraft(edit, id, { ...answer, face: isAnother ? null : subject.face });
  }
  if (saidNoSince(edit, id, answer.consent)) setLastNo(edit, id, now - 1);
  closeRequests(edit, id);
}

/**
 * Stores a No. A draft is deleted. Somebody already added is no longer matched, and the user
 * decides what to delete.
 */
export function recordNo(edit: Edit, id: PersonId): void {
  if (!edit.get(PERSON, id)) return withdraw(edit, id);
  edit.isUrgent = true;
  rememberNo(edit, id);
  changePerson(edit, id, afterNo(Date.now()));
  closeRequests(edit, id);
}

/** Lets a No that was given to another entry or on another device count against an earlier yes. */
export function applyLastNo(edit: Edit, id: PersonId): void {
  const [at, subject] = [lastNoAt(edit, id), subjectOf(edit, id)];
  if (at === undefined || !subject?.consent || !saidNoSince(edit, id, subject.consent)) return;
  recordNo(edit, id);
  setLastNo(edit, id, at);
}

/** Stores the user's word that somebody has already said yes. */
export function vouchForYes(id: PersonId): Promise<void> {
  return vault.commit((edit) => recordYes(edit, id, 'already'));
}
