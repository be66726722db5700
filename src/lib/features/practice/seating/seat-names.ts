/** What each person is called in a plan, where there is little room and no two may look the same. */
import { numberAmong } from '$lib/core/people/display/namesakes';
import { whatSetsApart } from '$lib/core/people/looks/set-apart';
import type { Person, PersonId } from '$lib/core/people/person';
import { fold } from '$lib/core/words/fold';
import { isTitle } from '$lib/core/words/name-parts';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import type { SeatingPlan } from './plan';

export interface SeatName {
  /** The first name, or the whole name if the first alone wouldn't say who it is. */
  short: string;
  /** What tells them from others with the same whole name. It is empty if there are none. */
  detail: string;
}

const firstNameOf = ({ name }: Person): string => name.split(' ')[0] ?? name;

export function seatNamesOf({ seats, unseated }: SeatingPlan): Map<PersonId, SeatName> {
  const people = [...seats.filter((person) => !!person), ...unseated];
  const byFirstName = groupedBy(people, (person) => [fold(firstNameOf(person))]);
  const names = new Map<PersonId, SeatName>();
  for (const [firstName, sharers] of byFirstName) {
    const isEnough = sharers.length === 1 && canStandAlone(firstName);
    for (const namesakes of groupedBy(sharers, ({ name }) => [fold(name)]).values()) {
      for (const person of namesakes) {
        const short = isEnough ? firstNameOf(person) : person.name;
        names.set(person.id, { short, detail: detailOf(person, namesakes) });
      }
    }
  }
  return names;
}

/** Whether a name's first word is a name, and not a title, an initial or a surname before a comma. */
function canStandAlone(word: string): boolean {
  return word.length > 1 && !/[.,]$/.test(word) && !isTitle(word);
}

/** A trait or cue, the user's note, or where they met. Failing all those, it is a number. */
function detailOf(person: Person, namesakes: readonly Person[]): string {
  if (namesakes.length === 1) return '';
  const others = namesakes.filter((other) => other !== person);
  const ownWords = (['note', 'whereMet'] as const).find(
    (field) => person[field] && others.every((other) => other[field] !== person[field]),
  );
  const [distinction] = whatSetsApart(person, others);
  return distinction?.text ?? (ownWords ? person[ownWords] : numberAmong(person, namesakes));
}
