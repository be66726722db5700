import type { PersonId } from '$lib/core/people/person';
import { newLeftoversId, NOTE, shortId } from '$lib/features/notes/note';
import { sentencesOf } from '$lib/features/notes/recall/passages';
import type { Edit } from '$lib/platform/vault/records';
import type { Leftover } from './joining';

/**
 * Keeps words whose field was taken in one note, each under its field's name. The note gets no
 * questions, since it tells of no conversation.
 */
export function keepLeftovers(edit: Edit, id: PersonId, leftovers: readonly Leftover[]): void {
  if (leftovers.length === 0) return;
  const text = leftovers.map((one) => `${one.label}: ${one.text}`).join('\n');
  const sentences = sentencesOf(text).map((sentence) => ({ id: shortId(), text: sentence }));
  edit.put(NOTE, { kind: 'typed', at: Date.now(), text, sentences }, newLeftoversId(id));
}
