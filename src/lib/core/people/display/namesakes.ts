/** What tells people of one name apart, where the user has to pick one of them by name. */
import { fold } from '$lib/core/words/fold';
import { m } from '$lib/paraglide/messages';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import type { Details } from '../details';
import { whatSetsApart } from '../looks/set-apart';
import type { Person, PersonId } from '../person';

/** A person, or the draft of one. */
export type Named = Details & Pick<Person, 'id'> & Partial<Pick<Person, 'groups' | 'sample'>>;

/** A detail that somebody's namesakes lack: their note, group or place, or else their looks. */
export function detailAgainst(person: Named, namesakes: readonly Named[]): string | undefined {
  const wordsOf = ({ note, groups = [], whereMet }: Named): string[] => [note, ...groups, whereMet];
  const shared = new Set(['', ...namesakes.flatMap(wordsOf).map(fold)]);
  return (
    wordsOf(person).find((words) => !shared.has(fold(words))) ??
    whatSetsApart(person, namesakes)[0]?.text
  );
}

/** Somebody's number among those whom nothing tells apart. It doesn't depend on their order. */
export const numberAmong = (person: Named, alike: readonly Named[]): string =>
  String(alike.filter(({ id }) => id <= person.id).length);

/**
 * The words to show beside each name: how the user knows them, and for namesakes whatever more it
 * takes for no two to read the same.
 */
export function hintsFor(people: readonly Named[]): Map<PersonId, string> {
  const hints = new Map<PersonId, string>();
  for (const sameName of groupedBy(people, ({ name }) => [fold(name)]).values()) {
    for (const [hint, sharers] of groupedBy(sameName, (one) => [hintAmong(one, sameName)])) {
      for (const person of sharers) {
        const number = sharers.length > 1 ? numberAmong(person, sharers) : '';
        hints.set(person.id, joined(hint, number));
      }
    }
  }
  return hints;
}

function hintAmong(person: Named, sameName: readonly Named[]): string {
  if (person.sample) return m.sample_label();
  if (sameName.length === 1) return person.note;
  const others = sameName.filter((other) => other !== person);
  return joined(person.note || person.groups?.[0], detailAgainst(person, others));
}

const joined = (...parts: (string | undefined)[]): string =>
  [...new Set(parts)].filter(Boolean).join(' · ');
