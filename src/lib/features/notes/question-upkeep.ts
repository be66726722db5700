/** Keeps a note's questions in step with its text. */
import { withExistingSources, type Passage } from '$lib/core/language/recall/passages';
import { questionsFrom, type RecallQuestion } from '$lib/core/language/recall/questions';
import { ownerOf, PERSON } from '$lib/core/people/person';
import { sampleDetails } from '$lib/core/people/samples/sample-details';
import { getLocale } from '$lib/paraglide/runtime';
import { fold } from '$lib/platform/i18n/text';
import type { Edit } from '$lib/platform/vault/records';
import { NOTE, passagesIn, shortId, type Note, type NoteId } from './note';
import { changeQuestions } from './questions';

const sameAnswer = (one: RecallQuestion) => (other: RecallQuestion) =>
  fold(one.answer) === fold(other.answer);

function changedIds(before: readonly Passage[], after: readonly Passage[]): Set<string> {
  const was = new Map(before.map((passage) => [passage.id, passage]));
  const isNew = ({ id, text, confidence }: Passage): boolean =>
    was.get(id)?.text !== text || was.get(id)?.confidence !== confidence;
  return new Set(after.filter(isNew).map(({ id }) => id));
}

/**
 * Stores the note, and asks afresh about the passages that differ from `before`. The rest are left
 * alone, so a discarded question stays away. A question whose answer still holds keeps its tries.
 */
export function putNote(edit: Edit, id: NoteId, note: Note, before: readonly Passage[]): void {
  const person = edit.get(PERSON, ownerOf(id));
  if (!person) return;
  edit.put(NOTE, note, id);

  const passages = passagesIn(note);
  const changed = changedIds(before, passages);
  const touched = ({ cites }: RecallQuestion): boolean => cites.some((cite) => changed.has(cite));
  const stillHolds = ({ answer, cites }: RecallQuestion): boolean =>
    passages.some(({ id, text }) => cites.includes(id) && fold(text).includes(fold(answer)));
  const { name } = person.sample ? sampleDetails(person.sample) : person;
  const worded = passages.filter(({ text }) => text);
  const made = withExistingSources(
    questionsFrom(worded, { name, language: getLocale() }),
    passages,
  );
  const fresh = made.filter(touched);

  changeQuestions(edit, id, (questions) => {
    const kept = withExistingSources(questions, passages).flatMap((question) => {
      if (question.own || !touched(question)) return question;
      const remade = fresh.find(sameAnswer(question));
      return remade || stillHolds(question) ? { ...question, ...remade } : [];
    });
    const added = fresh.filter((question) => !kept.some(sameAnswer(question)));
    return [...kept, ...added.map((question) => ({ ...question, id: shortId(), own: false }))];
  });
}
