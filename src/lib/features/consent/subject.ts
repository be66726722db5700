import type { Terms } from '$lib/core/links/payloads';
import { hasYes } from '$lib/core/people/consent/consent';
import { DRAFT, type Draft } from '$lib/core/people/drafts/draft';
import { PERSON, type Person, type PersonId } from '$lib/core/people/person';
import type { Route } from '$lib/platform/i18n/paths';
import type { Records } from '$lib/platform/vault/records';

/** Whoever is being asked: somebody being added, or somebody added who is asked again. */
export function subjectOf(records: Records, id: PersonId): Draft | Person | undefined {
  return records.get(PERSON, id) ?? records.get(DRAFT, id);
}

export function termsOf(subject: Draft | Person): Terms {
  const { name, line, isChild } = subject;
  const keepLastSeen = 'keepLastSeen' in subject && subject.keepLastSeen;
  return { name, line: line.text, isChild, keepLastSeen };
}

/** Where the user goes on from, once an answer is in. */
export function routeAfterAnswer(records: Records, id: PersonId): Route {
  const person = records.get(PERSON, id);
  if (person)
    return hasYes(person) && !person.face ? `/app/person/photos/#${id}` : `/app/person/#${id}`;
  return records.get(DRAFT, id) ? `/app/add/#${id}` : '/app/';
}
