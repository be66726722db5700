/** The questions of conversation notes as practice cards. */
import { ownerOf, type Person } from '$lib/core/people/person';
import { questionsIn, type FiledQuestion } from '$lib/features/notes/questions';
import type { Records } from '$lib/platform/vault/records';

export interface QuestionCard {
  /** What its tries are filed under. */
  id: string;
  person: Person;
  from: 'note';
  question: FiledQuestion;
}

export function questionCardsFor(people: readonly Person[], records: Records): QuestionCard[] {
  const byId = new Map(people.map((person) => [person.id, person]));
  return questionsIn(records).flatMap((question) => {
    const person = byId.get(ownerOf(question.cardId));
    return person ? { id: question.cardId, person, from: 'note', question } : [];
  });
}
