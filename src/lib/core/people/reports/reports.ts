import * as v from 'valibot';
import type { MistakenFace } from '$lib/engines/recognition/mistake';
import { ABOVE_MISTAKE, NAMING_SCORE, type Strictness } from '$lib/engines/recognition/thresholds';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import { vault } from '$lib/platform/vault/vault.svelte';
import { holdOf } from '../faces/known-people';
import { dropLearned, dropViewsToBlame } from '../faces/learned';
import { changePerson } from '../people';
import { PERSON, type Person, type PersonId } from '../person';

/**
 * The times at which the user said that this person's name was given to somebody else. No image is
 * kept.
 */
export const REPORTS: RecordKind<number[]> = { name: 'reports', schema: v.array(v.number()) };

export type Suggestion = 'careful' | 'hold' | 'new-photos';

/**
 * Records that `mistaken` wasn't this person. The learned views that led to it go, and their
 * threshold rises above what it scored against their photos. Nothing else of that face is stored.
 */
export function reportWrongPerson(id: PersonId, mistaken: MistakenFace): Promise<void> {
  return vault.commit((edit) => {
    const person = edit.get(PERSON, id);
    // Another tab may have removed the person.
    if (!person) return;
    edit.put(REPORTS, [...(edit.get(REPORTS, id) ?? []), Date.now()], id);
    dropViewsToBlame(edit, id, mistaken);
    // A sample person's threshold isn't raised, or the demo camera would never name them again.
    if (!person.sample && mistaken.photosScore > (person.wrongScore ?? 0))
      changePerson(edit, id, { wrongScore: mistaken.photosScore });
  });
}

/**
 * Whether a report has raised this person's threshold above the lowest naming threshold, Relaxed.
 */
export const hasRaisedThreshold = ({ wrongScore }: Person): boolean =>
  (wrongScore ?? 0) + ABOVE_MISTAKE > NAMING_SCORE.relaxed;

/**
 * Deletes the reports, and lowers the threshold again. If it had been raised, the learned views go
 * too: the raised threshold may be all that kept a learned view of the stranger from bringing the
 * wrong name back.
 */
export function clearReports(id: PersonId): Promise<void> {
  return vault.commit((edit) => {
    const person = edit.get(PERSON, id);
    if (person && hasRaisedThreshold(person)) dropLearned(edit, id);
    edit.remove(REPORTS, id);
    changePerson(edit, id, { wrongScore: null });
  });
}

/** What could still be done about a wrong name, mildest first. */
export function suggestionsFor(person: Person, usualStrictness: Strictness): Suggestion[] {
  const open: Record<Suggestion, boolean> = {
    careful: (person.strictness ?? usualStrictness) !== 'careful',
    hold: holdOf(person) === null,
    'new-photos': person.sample === null,
  };
  return (Object.keys(open) as Suggestion[]).filter((suggestion) => open[suggestion]);
}
