import * as v from 'valibot';
import type { Strictness } from '$lib/engines/recognition/thresholds';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import { vault } from '$lib/platform/vault/vault.svelte';
import { holdOn } from '../known-people';
import { PERSON, type Person, type PersonId } from '../person';

/** When the user said that this person's name was given to somebody else. No image is kept. */
export const REPORTS: RecordKind<number[]> = { name: 'reports', schema: v.array(v.number()) };

export type Suggestion = 'careful' | 'hold' | 'new-photos';

export function reportWrongPerson(id: PersonId): Promise<void> {
  return vault.commit((edit) => {
    // Another tab may have removed them.
    if (edit.get(PERSON, id)) edit.put(REPORTS, [...(edit.get(REPORTS, id) ?? []), Date.now()], id);
  });
}

export function clearReports(id: PersonId): Promise<void> {
  return vault.commit((edit) => edit.remove(REPORTS, id));
}

/** What could still be done about a wrong name, mildest first. */
export function suggestionsFor(person: Person, usualStrictness: Strictness): Suggestion[] {
  const open: Record<Suggestion, boolean> = {
    careful: (person.strictness ?? usualStrictness) !== 'careful',
    hold: holdOn(person) === null,
    'new-photos': person.sample === null,
  };
  return (Object.keys(open) as Suggestion[]).filter((suggestion) => open[suggestion]);
}
