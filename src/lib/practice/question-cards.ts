/** The questions of conversation notes as practice cards. */
import { questionsIn, type FiledQuestion } from '$lib/notes/questions';
import { ownerOf, type Person } from '$lib/people/person';
import type { Records } from '$lib/storage/records';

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
