import type { PersonId } from '$lib/core/people/person';
import { notesIn, passagesIn, type Note } from '$lib/features/notes/note';
import { summaryOf } from '$lib/features/notes/recall/news';
import type { Records } from '$lib/platform/vault/records';

/** How many sentences are given: enough to open a conversation with. */
const SENTENCES_GIVEN = 3;

/** The gist of the newest note about somebody that has any words. */
export function lastTalkWith(records: Records, id: PersonId): string | undefined {
  const last = notesIn(records, id).find(({ note }) => passagesIn(note).some(({ text }) => text));
  return last && gistOf(last.note);
}

/** A note's first sentences. A recording starts with greetings, so its main sentences are taken. */
function gistOf(note: Note): string {
  const passages = passagesIn(note).filter(({ text }) => text);
  const summary = note.kind === 'recorded' ? summaryOf(passages) : [];
  return (summary.length > 0 ? summary : passages)
    .slice(0, SENTENCES_GIVEN)
    .map(({ text }) => text)
    .join(' ');
}
