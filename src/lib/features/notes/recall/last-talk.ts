/** What the user last talked about with somebody, for their page, Today and Find. */
import type { PersonId } from '$lib/core/people/person';
import type { Records } from '$lib/platform/vault/records';
import { holdsLeftovers, notesIn, passagesIn, type FiledNote, type Note } from '../note';
import { summaryOf } from './news';

/** How many sentences are given: enough to open a conversation with. */
const SENTENCES_GIVEN = 3;

export interface LastTalk extends FiledNote {
  sentences: readonly string[];
}

/** The newest note of a talk with somebody that has any words, with its opening. */
export function lastTalkWith(records: Records, person: PersonId): LastTalk | undefined {
  const last = notesIn(records, person).find(
    ({ id, note }) => !holdsLeftovers(id) && openingOf(note).length > 0,
  );
  return last && { ...last, sentences: openingOf(last.note) };
}

/** Openings are kept, since Find asks at every keystroke and a recording can be two hours long. */
const openings = new WeakMap<Note, string[]>();

/** A note's first sentences. A recording starts with greetings, so its main sentences are taken. */
function openingOf(note: Note): string[] {
  const known = openings.get(note);
  if (known) return known;
  const passages = passagesIn(note).filter(({ text }) => text);
  const summary = note.kind === 'recorded' ? summaryOf(passages) : [];
  const opening = (summary.length > 0 ? summary : passages)
    .slice(0, SENTENCES_GIVEN)
    .map(({ text }) => text);
  openings.set(note, opening);
  return opening;
}
