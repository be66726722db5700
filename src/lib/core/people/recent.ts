import * as v from 'valibot';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import type { Edit, Records } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { PersonIdSchema, type Person, type PersonId } from './person';

/** Who was last added or opened, the latest first. */
export const RECENT: RecordKind<PersonId[]> = { name: 'recent', schema: v.array(PersonIdSchema) };

/** How many recent people are remembered: a few screens' worth. */
const MOST_RECENT = 60;

export function markRecent(edit: Edit, ids: readonly PersonId[]): void {
  edit.put(RECENT, [...new Set([...ids, ...(edit.get(RECENT) ?? [])])].slice(0, MOST_RECENT));
}

/** Notes that the user has opened somebody's page, unless they are the latest already. */
export async function markVisited(id: PersonId): Promise<void> {
  if (vault.records.get(RECENT)?.[0] !== id) await vault.commit((edit) => markRecent(edit, [id]));
}

/** Sorts the recent people to the front. The rest keep their order. */
export function recentFirst(people: readonly Person[], records: Records): Person[] {
  const places = new Map(records.get(RECENT)?.map((id, place) => [id, place]));
  const placeOf = ({ id }: Person): number => places.get(id) ?? MOST_RECENT;
  return people.toSorted((a, b) => placeOf(a) - placeOf(b));
}
