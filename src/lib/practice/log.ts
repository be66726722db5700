import { questionsIn } from '$lib/notes/questions';
import { PERSON } from '$lib/people/person';
import { vault } from '$lib/storage/vault.svelte';
import { dayOf } from '$lib/time/day';
import type { Card } from './cards';
import { TRIES, type Rating, type Try } from './tries';

export function triesOf(id: string): readonly Try[] {
  return vault.records.get(TRIES, id) ?? [];
}

export function withTries<One extends Card>(
  cards: readonly One[],
): (One & { tries: readonly Try[] })[] {
  return cards.map((card) => ({ ...card, tries: triesOf(card.id) }));
}

export function logTry({ id, person, from }: Card, rating: Rating): Promise<void> {
  const at = Date.now();
  return vault.commit((edit) => {
    // Another tab may have removed the person or the question since the card was shown.
    const stands =
      from === 'note'
        ? questionsIn(edit, person.id).some(({ cardId }) => cardId === id)
        : edit.entry(PERSON, id);
    if (!stands) return;
    edit.put(TRIES, [...(edit.get(TRIES, id) ?? []), { at, day: dayOf(at), from, rating }], id);
  });
}
