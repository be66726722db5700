import type { Person } from '$lib/people/person';
import type { Strictness } from '$lib/recognition/thresholds';
import type { Template } from '$lib/recognition/template';
import type { Hold, Known } from '$lib/recognition/verdict';

interface Search {
  templateFor(person: Person): Template | null | undefined;
  /** For those with none of their own. */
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
      hold: holdOn(person),
      sought: person.onTodaysList || !search.eventMode,
    };
  });
}

export function holdOn(person: Person): Hold | null {
  if (person.isChild) return 'child';
  if (person.lookAlike) return 'look-alike';
  return person.holdAtMaybe ? 'user' : null;
}
