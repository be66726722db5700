/** Reads and writes the log of the user's tries at each practice card. */
import { PERSON, type PersonId } from '$lib/core/people/person';
import { keepPracticeDays, TRIES, type Rating, type Try } from '$lib/core/people/tries';
import { questionsIn } from '$lib/features/notes/questions';
import { dayOf } from '$lib/platform/time/day';
import type { Records } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import type { PracticeCard } from './cards/deck';

const NO_TRIES: readonly Try[] = [];

export function triesOf(id: string, records: Records = vault.records): readonly Try[] {
  return records.get(TRIES, id) ?? NO_TRIES;
}

export function logTry(
  { id, person, from }: PracticeCard,
  rating: Rating,
  takenFor?: PersonId,
): Promise<void> {
  const at = Date.now();
  const made: Try = { at, day: dayOf(at), from, rating, ...(takenFor && { takenFor }) };
  return vault.commit((edit) => {
    // Another tab may have removed the person or the question since the card was shown.
    const stands =
      from === 'note'
        ? questionsIn(edit, person.id).some(({ cardId }) => cardId === id)
        : edit.entry(PERSON, id);
    if (!stands) return;
    keepPracticeDays(edit, [made.day]);
    edit.put(TRIES, [...triesOf(id, edit), made], id);
  });
}
