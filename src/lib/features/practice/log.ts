/** Reads and writes the log of the user's tries at each practice card. */
import { PERSON } from '$lib/core/people/person';
import { keepPracticeDays, TRIES, type Rating, type Try } from '$lib/core/people/tries';
import { questionsIn } from '$lib/features/notes/questions';
import { dayOf } from '$lib/platform/time/day';
import { vault } from '$lib/platform/vault/vault.svelte';
import type { PracticeCard } from './cards';

export function triesOf(id: string): readonly Try[] {
  return vault.records.get(TRIES, id) ?? [];
}

export function withTries<One extends PracticeCard>(
  cards: readonly One[],
): (One & { tries: readonly Try[] })[] {
  return cards.map((card) => ({ ...card, tries: triesOf(card.id) }));
}

export function logTry({ id, person, from }: PracticeCard, rating: Rating): Promise<void> {
  const at = Date.now();
  return vault.commit((edit) => {
    // Another tab may have removed the person or the question since the card was shown.
    const stands =
      from === 'note'
        ? questionsIn(edit, person.id).some(({ cardId }) => cardId === id)
        : edit.entry(PERSON, id);
    if (!stands) return;
    keepPracticeDays(edit, [dayOf(at)]);
    edit.put(TRIES, [...(edit.get(TRIES, id) ?? []), { at, day: dayOf(at), from, rating }], id);
  });
}
