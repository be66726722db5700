import * as v from 'valibot';
import type { Strictness } from '$lib/engines/recognition/thresholds';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import { vault } from '$lib/platform/vault/vault.svelte';
import { holdOn } from '../known-people';
import { changePerson } from '../people';
import { PERSON, type Person, type PersonId } from '../person';

/** When the user said that this person's name was given to somebody else. No image is kept. */
export const REPORTS: RecordKind<number[]> = { name: 'reports', schema: v.array(v.number()) };

export type Suggestion = 'careful' | 'hold' | 'new-photos';

/** `score` is what misled Halo, and their bar rises above it. */
export function reportWrongPerson(id: PersonId, score = 0): Promise<void> {
  return vault.commit((edit) => {
    const person = edit.get(PERSON, id);
    // Another tab may have removed them.
    if (!person) return;
    edit.put(REPORTS, [...(edit.get(REPORTS, id) ?? []), Date.now()], id);
    // The demo camera would never name a sample person again.
    if (!person.sample && score > (person.wrongScore ?? 0))
      changePerson(edit, id, { wrongScore: score });
  });
}

export function clearReports(id: PersonId): Promise<void> {
  return vault.commit((edit) => {
    edit.remove(REPORTS, id);
    changePerson(edit, id, { wrongScore: null });
  });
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
