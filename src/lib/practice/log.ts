import { PERSON } from '$lib/people/person';
import { vault } from '$lib/storage/vault.svelte';
import { dayOf } from '$lib/time/day';
import type { Card } from './cards';
import { TRIES, type Rating, type Try } from './tries';

export function triesOf(id: string): readonly Try[] {
  return vault.records.get(TRIES, id) ?? [];
}

export function logTry({ id, person, from }: Card, rating: Rating): Promise<void> {
  const at = Date.now();
  return vault.commit((edit) => {
    // Another tab may have removed them since the card was shown.
    if (!edit.get(PERSON, person.id)) return;
    edit.put(TRIES, [...(edit.get(TRIES, id) ?? []), { at, day: dayOf(at), from, rating }], id);
  });
}
