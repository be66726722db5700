/**
 * Requests for consent that are sent by link. A request is kept for good, because a No to it counts
 * however late it comes.
 */
import * as v from 'valibot';
import { newToken, TermsSchema, TokenSchema, type Terms } from '$lib/core/links/payloads';
import { PersonIdSchema, type PersonId } from '$lib/core/people/person';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import type { Edit, Records } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { subjectOf, termsOf } from './subject';

const RequestSchema = v.object({
  id: PersonIdSchema,
  token: TokenSchema,
  /**
   * The terms that the request showed. Null once it is closed, and a yes to it no longer counts.
   */
  terms: v.optional(v.nullable(TermsSchema), null),
  answer: v.optional(v.nullable(v.picklist(['yes', 'no'])), null),
});
export type ConsentRequest = v.InferOutput<typeof RequestSchema>;
export type OpenRequest = ConsentRequest & { terms: Terms };

/**
 * A request, filed under `person/token`. Version 1 had one for each person, under their id, and no
 * answer.
 */
export const REQUEST: RecordKind<ConsentRequest> = {
  name: 'consent-request',
  schema: RequestSchema,
  migrations: [(request) => request],
};

function sameTerms(a: Terms, b: Terms): boolean {
  return v.keyof(TermsSchema).options.every((term) => a[term] === b[term]);
}

export function requestsTo(records: Records, id: PersonId): ConsentRequest[] {
  return records.all(REQUEST).filter((request) => request.id === id);
}

export function requestWith(records: Records, token: string): ConsentRequest | undefined {
  return records.all(REQUEST).find((request) => request.token === token);
}

/**
 * A person's requests that are open, as each is while the terms that it showed are still true. Only a
 * joining of two entries leaves more than one.
 */
export function openRequests(records: Records, id: PersonId): OpenRequest[] {
  const subject = subjectOf(records, id);
  return requestsTo(records, id).filter(
    (request): request is OpenRequest =>
      !!subject && !!request.terms && sameTerms(request.terms, termsOf(subject)),
  );
}

export const openRequest = (records: Records, id: PersonId): OpenRequest | undefined =>
  openRequests(records, id)[0];

export function isWaiting(records: Records, id: PersonId): boolean {
  return openRequest(records, id) !== undefined;
}

export function putRequest(edit: Edit, request: ConsentRequest): void {
  const { id, token } = request;
  if (edit.get(REQUEST, id)?.token === token) edit.remove(REQUEST, id);
  edit.put(REQUEST, request, `${id}/${token}`);
}

/** Opens a request. One that is open already is kept, so that a link that was sent still counts. */
export function askByLink(edit: Edit, id: PersonId): void {
  const subject = subjectOf(edit, id);
  if (!subject || isWaiting(edit, id)) return;
  closeRequests(edit, id);
  putRequest(edit, { id, token: newToken(), terms: termsOf(subject), answer: null });
}

export function closeRequests(edit: Edit, id: PersonId): void {
  for (const request of requestsTo(edit, id)) {
    if (request.terms) putRequest(edit, { ...request, terms: null });
  }
}

/** Makes sure that there is an open request, for the user to send. */
export function prepareRequest(id: PersonId): Promise<void> {
  return vault.commit((edit) => askByLink(edit, id));
}

/** Takes back what was asked by link, so that a yes to it no longer counts. */
export function cancelRequests(id: PersonId): Promise<void> {
  return vault.commit((edit) => closeRequests(edit, id));
}
