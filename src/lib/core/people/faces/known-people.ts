import type { Template } from '$lib/engines/recognition/template';
import type { Strictness } from '$lib/engines/recognition/thresholds';
import type { Hold, Known } from '$lib/engines/recognition/verdict';
import { allowsLearning, type Person } from '../person';
import { storedTemplate } from './likeness';

interface Search {
  templateFor(person: Person): Template | null;
  /** The strictness for people who have none of their own. */
  strictness: Strictness;
  eventMode: boolean;
}

/** Those of `people` who have a template, as the recognizer needs them. */
export function knownPeople(people: readonly Person[], search: Search): Known[] {
  return people.flatMap((person) => {
    const template = search.templateFor(person);
    if (!template) return [];
    return {
      id: person.id,
      template,
      strictness: person.strictness ?? search.strictness,
      hold: holdOf(person),
      wrongScore: person.wrongScore,
      agreed: allowsLearning(person) ? storedTemplate(person.face) : null,
      sought: person.onTodaysList || !search.eventMode,
    };
  });
}

export function holdOf(person: Person): Hold | null {
  if (person.isChild) return 'child';
  if (person.lookAlike) return 'look-alike';
  return person.holdAtMaybe ? 'user' : null;
}
