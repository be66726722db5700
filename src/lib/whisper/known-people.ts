import type { Fingerprint } from '$lib/face/reading';
import type { Person } from '$lib/people/person';
import type { Hold, Known } from '$lib/recognition/verdict';
import type { Settings } from '$lib/settings/settings';

/** Those of `people` who have a template, as the recognizer needs them. */
export function knownPeople(
  people: readonly Person[],
  templateFor: (person: Person) => Fingerprint | null | undefined,
  settings: Settings,
): Known[] {
  return people.flatMap((person) => {
    const template = templateFor(person);
    if (!template) return [];
    const strictness = person.strictness ?? settings.strictness;
    return { id: person.id, template, strictness, hold: holdOn(person), sought: true };
  });
}

function holdOn(person: Person): Hold | null {
  if (person.isChild) return 'child';
  if (person.lookAlike) return 'look-alike';
  return person.holdAtMaybe ? 'user' : null;
}
