/** Asking by link: the requests that wait for an answer. */
import { PersonIdSchema, type PersonId } from '$lib/core/people/person';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import type { Edit, Records } from '$lib/platform/vault/records';
import { newToken, TermsSchema, TokenSchema, type Terms } from './links/payloads';
import * as v from 'valibot';
import { subjectOf, termsOf } from './subject';

const RequestSchema = v.object({ id: PersonIdSchema, token: TokenSchema, terms: TermsSchema });
export type ConsentRequest = v.InferOutput<typeof RequestSchema>;

/** At most one for each person, filed under their id. */
export const REQUEST: RecordKind<ConsentRequest> = {
  name: 'consent-request',
  schema: RequestSchema,
};

function sameTerms(a: Terms, b: Terms): boolean {
  return v.keyof(TermsSchema).options.every((term) => a[term] === b[term]);
}

/** Their request, for as long as what it showed them is still true. */
export function openRequest(records: Records, id: PersonId): ConsentRequest | undefined {
  const request = records.get(REQUEST, id);
  const subject = subjectOf(records, id);
  return request && subject && sameTerms(request.terms, termsOf(subject)) ? request : undefined;
}

export function isWaiting(records: Records, id: PersonId): boolean {
  return openRequest(records, id) !== undefined;
}

/** Keeps an open request, so that a link that was already sent still counts. */
export function askByLink(edit: Edit, id: PersonId): void {
  const subject = subjectOf(edit, id);
  if (!subject || isWaiting(edit, id)) return;
  edit.put(REQUEST, { id, token: newToken(), terms: termsOf(subject) }, id);
}

export function closeRequest(edit: Edit, id: PersonId): void {
  edit.remove(REQUEST, id);
}
