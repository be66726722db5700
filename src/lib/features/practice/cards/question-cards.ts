/** The questions of conversation notes as practice cards. */
import { ownerOf, type Person } from '$lib/core/people/person';
import { NOTE } from '$lib/features/notes/note';
import { QUESTIONS, questionsIn, type FiledQuestion } from '$lib/features/notes/questions';
import type { Records } from '$lib/platform/vault/records';

export interface QuestionCard {
  /** What its tries are filed under. */
  id: string;
  person: Person;
  from: 'note';
  question: FiledQuestion;
}

/** The cards last made for each list of people, with the notes and questions that they came from. */
const lastMade = new WeakMap<readonly Person[], { sources: unknown[]; cards: QuestionCard[] }>();

/** The cards are made again when the notes or questions change, and not on every try or visit. */
export function questionCardsFor(people: readonly Person[], records: Records): QuestionCard[] {
  if (records.all(QUESTIONS).length === 0) return [];
  const sources = [records.all(NOTE), records.all(QUESTIONS)];
  const last = lastMade.get(people);
  if (last?.sources.every((source, at) => source === sources[at])) return last.cards;

  const byId = new Map(people.map((person) => [person.id, person]));
  const cards = questionsIn(records).flatMap((question): QuestionCard[] => {
    const person = byId.get(ownerOf(question.cardId));
    return person ? [{ id: question.cardId, person, from: 'note', question }] : [];
  });
  lastMade.set(people, { sources, cards });
  return cards;
}
