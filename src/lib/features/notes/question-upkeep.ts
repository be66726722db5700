/** Keeps a note's questions in step with its text. */
import { ownerOf, PERSON } from '$lib/core/people/person';
import { sampleDetails } from '$lib/core/people/samples/sample-details';
import { fold } from '$lib/core/words/fold';
import { getLocale } from '$lib/paraglide/runtime';
import type { Edit } from '$lib/platform/vault/records';
import { NOTE, passagesIn, shortId, type Note, type NoteId } from './note';
import { changeQuestions, hasTries, type NoteQuestion } from './questions';
import { withExistingSources, type Passage } from './recall/passages';
import {
  MAX_QUESTIONS,
  possibleQuestions,
  questionsFrom,
  type RecallQuestion,
} from './recall/questions';

const sameAnswer = (one: RecallQuestion) => (other: RecallQuestion) =>
  fold(one.answer) === fold(other.answer);
const sameSource = (one: RecallQuestion, other: RecallQuestion): boolean =>
  one.cites.some((cite) => other.cites.includes(cite));
const holds =
  ({ answer }: RecallQuestion) =>
  ({ text }: Passage) =>
    fold(text).includes(fold(answer));
const citedBy = ({ cites }: RecallQuestion, passages: readonly Passage[]): Passage[] =>
  passages.filter(({ id }) => cites.includes(id));

function changedIds(before: readonly Passage[], after: readonly Passage[]): Set<string> {
  const was = new Map(before.map((passage) => [passage.id, passage]));
  const isNew = ({ id, text, confidence }: Passage): boolean =>
    was.get(id)?.text !== text || was.get(id)?.confidence !== confidence;
  return new Set(after.filter(isNew).map(({ id }) => id));
}

/**
 * Updates a question that the user wrote, after an edit of the note. It is never deleted: it cites
 * wherever its answer now stands, or is marked outdated for the user to check.
 */
function ownAfterEdit(
  question: NoteQuestion,
  before: readonly Passage[],
  after: readonly Passage[],
): NoteQuestion {
  const cited = citedBy(question, after);
  const isFullyRead = cited.length === question.cites.length;
  if (isFullyRead && cited.some(holds(question))) return { ...question, state: 'asked' };
  // An answer in the user's own words was never in the note.
  if (isFullyRead && !citedBy(question, before).some(holds(question))) return question;
  const moved = after.find(holds(question));
  const place = before.findIndex(({ id }) => question.cites.includes(id));
  const source = moved ?? cited[0] ?? after[place] ?? after.at(-1);
  return { ...question, cites: source ? [source.id] : [], state: moved ? 'asked' : 'outdated' };
}

/**
 * Stores the note, and asks afresh about the passages that differ from `before`. A question whose
 * answer still holds keeps its tries, and nothing new is asked of a passage whose question the user
 * has dealt with.
 */
export function putNote(edit: Edit, id: NoteId, note: Note, before: readonly Passage[]): void {
  const person = edit.get(PERSON, ownerOf(id));
  if (!person) return;
  edit.put(NOTE, note, id);

  const passages = passagesIn(note);
  const changed = changedIds(before, passages);
  const touched = ({ cites }: RecallQuestion): boolean => cites.some((cite) => changed.has(cite));
  const { name } = person.sample ? sampleDetails(person.sample) : person;
  const worded = passages.filter(({ text }) => text);
  const about = { name, language: getLocale() };
  const fresh = questionsFrom(worded, about).filter(touched);

  /** The question for the same answer, if it was practised and the edited text still gives it. */
  function askedAgain(question: NoteQuestion): RecallQuestion | undefined {
    if (!hasTries(edit, id, question)) return undefined;
    return possibleQuestions(worded, about).filter(touched).find(sameAnswer(question));
  }

  function afterEdit(question: NoteQuestion): NoteQuestion | [] {
    const isCited = withExistingSources([question], passages).length > 0;
    // The user agreed to delete a segment with its questions, so none of its words may stay.
    if (!isCited && note.kind === 'recorded') return [];
    if (question.own) return ownAfterEdit(question, before, passages);
    if (question.state === 'discarded')
      return isCited || passages.some(holds(question)) ? question : [];
    // A sentence can span passages, so an edit of one may change a question that cites another.
    const isAffected = touched(question) || fresh.some((other) => sameSource(question, other));
    if (isCited && !isAffected) return question;
    const remade = fresh.find(sameAnswer(question)) ?? askedAgain(question);
    return remade ? { ...question, ...remade } : [];
  }

  changeQuestions(edit, id, (questions) => {
    const kept = questions.flatMap(afterEdit);
    const isSettled = (question: RecallQuestion): boolean =>
      kept.some(
        (other) =>
          sameAnswer(question)(other) ||
          ((other.own ? other.state === 'asked' : other.state === 'discarded') &&
            sameSource(question, other)),
      );
    const room = MAX_QUESTIONS - kept.filter(({ state }) => state !== 'discarded').length;
    const added = fresh.filter((question) => !isSettled(question)).slice(0, Math.max(0, room));
    return [
      ...kept,
      ...added.map((question) => ({
        ...question,
        id: shortId(),
        own: false,
        state: 'asked' as const,
      })),
    ];
  });
}
