/** Decides whether an answer that came by link counts, and stores it if so. */
import * as v from 'valibot';
import { TokenSchema, type PayloadOf } from '$lib/core/links/payloads';
import type { PersonId } from '$lib/core/people/person';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import type { Edit } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { recordNo, recordYes } from './answers';
import { openRequests, putRequest, REQUEST, requestWith } from './requests';
import { subjectOf } from './subject';

/**
 * The tokens that were answered before Halo began to keep requests. The record doesn't say whose
 * they were.
 */
export const ANSWERED: RecordKind<string[]> = {
  name: 'answered-requests',
  schema: v.array(TokenSchema),
};

/** The tokens of Nos to requests that this Halo doesn't have. A backup may yet bring one. */
export const UNPLACED_NOS: RecordKind<string[]> = {
  name: 'unplaced-nos',
  schema: v.array(TokenSchema),
};

export type AnswerRefusal = 'replayed' | 'unasked' | 'outdated';

export type AnswerOutcome =
  | { result: 'refused'; because: AnswerRefusal }
  | { result: 'yes' | 'no'; id: PersonId; name: string; isChild: boolean }
  /** A No from somebody who is no longer in Halo. */
  | { result: 'gone' }
  /** A No that only the user can place, since they know who sent it. */
  | { result: 'unplaced' };

/**
 * Applies an answer. A yes counts only for the open request that it names. A No counts for any
 * request, open or closed, and each answer counts once.
 */
export function receiveAnswer(
  edit: Edit,
  { token, yes, learns }: PayloadOf<'answer'>,
): AnswerOutcome {
  const request = requestWith(edit, token);
  if (!request) {
    if (yes) return refused(edit.get(ANSWERED)?.includes(token) ? 'replayed' : 'unasked');
    edit.isUrgent = true;
    edit.put(UNPLACED_NOS, [...new Set(edit.get(UNPLACED_NOS)).add(token)]);
    return { result: 'unplaced' };
  }

  const { id, answer } = request;
  if (answer === 'no' || (answer && yes)) return refused('replayed');
  if (!yes) {
    // Going back to before a merge leaves a request with both entries.
    for (const copy of edit.all(REQUEST).filter((one) => one.token === token && one.id !== id))
      attributeNo(edit, token, copy.id);
    return attributeNo(edit, token, id);
  }

  const open = openRequests(edit, id).find((one) => one.token === token);
  if (!open) return refused('outdated');
  recordYes(edit, id, 'link', learns);
  putRequest(edit, { id, token, terms: null, answer: 'yes' });
  return { result: 'yes', id, name: open.terms.name, isChild: open.terms.isChild };
}

function attributeNo(edit: Edit, token: string, id: PersonId): AnswerOutcome {
  const subject = subjectOf(edit, id);
  recordNo(edit, id);
  putRequest(edit, { id, token, terms: null, answer: 'no' });
  const unplaced = edit.get(UNPLACED_NOS);
  if (unplaced)
    edit.put(
      UNPLACED_NOS,
      unplaced.filter((other) => other !== token),
    );
  return subject
    ? { result: 'no', id, name: subject.name, isChild: subject.isChild }
    : { result: 'gone' };
}

/** Counts the Nos that came before a restore brought their requests. */
export function attributeWaitingNos(edit: Edit): void {
  const unplaced = new Set(edit.get(UNPLACED_NOS));
  for (const { id, token, answer } of edit.all(REQUEST)) {
    if (unplaced.has(token) && answer !== 'no') attributeNo(edit, token, id);
  }
}

/** Stores the answer in a link that the user has opened, if it counts. */
export function saveAnswer(answer: PayloadOf<'answer'>): Promise<AnswerOutcome> {
  return vault.commit((edit) => receiveAnswer(edit, answer));
}

/** Stores an unplaced or repeated No, as that of the person whom the user says sent it. */
export function placeNo(token: string, id: PersonId): Promise<AnswerOutcome> {
  return vault.commit((edit) => attributeNo(edit, token, id));
}

const refused = (because: AnswerRefusal): AnswerOutcome => ({ result: 'refused', because });
