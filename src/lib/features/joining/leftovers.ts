import type { PersonId } from '$lib/core/people/person';
import { putLeftovers } from '$lib/features/notes/typed-note';
import type { Edit } from '$lib/platform/vault/records';
import type { Leftover } from './joining';

/** Keeps words whose field was taken in one note, each under its field's name. */
export function keepLeftovers(edit: Edit, id: PersonId, leftovers: readonly Leftover[]): void {
  if (leftovers.length === 0) return;
  putLeftovers(edit, id, leftovers.map(({ label, text }) => `${label}: ${text}`).join('\n'));
}
