import { PERSON, type PersonId } from '$lib/core/people/person';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import type { Edit } from '$lib/platform/vault/records';
import { recordNo, recordYes } from './answers';
import * as v from 'valibot';
import { TokenSchema, type PayloadOf } from './links/payloads';
import { isWaiting, REQUEST } from './requests';

/** The tokens of answered requests, newest last. They name nobody, so they can outlive a No. */
export const ANSWERED: RecordKind<string[]> = {
  name: 'answered-requests',
  schema: v.array(TokenSchema),
};
/** Years of asking a full circle. An older answer is still refused, as one not asked for. */
const ANSWERS_REMEMBERED = 200;

export type AnswerRefusal = 'replayed' | 'unasked' | 'outdated';
export type AnswerOutcome =
  | { result: 'refused'; because: AnswerRefusal }
  /** After `withdrawing` nothing has changed yet: the user must confirm the removal. */
  | { result: 'yes' | 'no' | 'withdrawing'; id: PersonId; name: string; isChild: boolean };

/** An answer counts only for the open request that it names, and once. */
export function receiveAnswer(
  edit: Edit,
  { token, yes }: PayloadOf<'answer'>,
  { removalConfirmed = false } = {},
): AnswerOutcome {
  const answered = edit.get(ANSWERED) ?? [];
  if (answered.includes(token)) return { result: 'refused', because: 'replayed' };
  const request = edit.all(REQUEST).find((one) => one.token === token);
  if (!request) return { result: 'refused', because: 'unasked' };
  const { id, terms } = request;
  if (!isWaiting(edit, id)) return { result: 'refused', because: 'outdated' };

  const who = { id, name: terms.name, isChild: terms.isChild };
  if (!yes && edit.get(PERSON, id) && !removalConfirmed) return { result: 'withdrawing', ...who };
  if (yes) recordYes(edit, id, 'link');
  else recordNo(edit, id);
  edit.put(ANSWERED, [...answered, token].slice(-ANSWERS_REMEMBERED));
  return { result: yes ? 'yes' : 'no', ...who };
}
