import type { FiledClause } from '$lib/core/introductions/introduction';
import { blankDetails, LIMITS } from '$lib/core/people/details';
import { peopleLeft } from '$lib/core/people/limits';
import { withLine } from '$lib/core/people/line/line-writer';
import { addPerson } from '$lib/core/people/people';
import { newPerson, type PersonId } from '$lib/core/people/person';
import type { TappedTraits } from '$lib/core/traits/traits';
import { m } from '$lib/paraglide/messages';
import { formatDay } from '$lib/platform/i18n/format';
import { clipped, tidy } from '$lib/platform/i18n/text';
import { dayOf } from '$lib/platform/time/day';
import { vault } from '$lib/platform/vault/vault.svelte';

/**
 * Words that were typed to search by introduce nobody, so what looks like a name is kept as an
 * aside. A note that runs on from it goes along, or one phrase would be stored back to front.
 */
function withoutName(clause: FiledClause, at: number, all: FiledClause[]): FiledClause {
  const runsOn = clause.place === 'note' && clause.joint === ' ' && all[at - 1]?.place === 'name';
  const isAside = runsOn || clause.place === 'name' || clause.place === 'leftOut';
  return isAside ? { ...clause, place: 'aside' } : clause;
}

/**
 * Makes an entry for somebody whose name the user doesn't know, from the words and traits that they
 * searched by. With no room left, it stores nothing.
 */
export async function addUnknownPerson(
  words: string,
  tappedTraits: TappedTraits,
): Promise<PersonId> {
  const { fieldsOf, readIntroduction } = await import('$lib/core/introductions/introduction');
  const text = clipped(tidy(words), LIMITS.note);
  const clauses = readIntroduction(text).clauses.map(withoutName);
  const { note, whereMet, cues } = fieldsOf({ name: '', clauses });
  const fits =
    note.length <= LIMITS.note &&
    [whereMet, ...Object.values(cues)].every(({ length }) => length <= LIMITS.cue);
  const parts = fits ? { note, whereMet, cues } : { note: text };
  const details = withLine({
    ...blankDetails(),
    ...parts,
    tappedTraits,
    name: m.sighting_name({ day: formatDay(dayOf()) }),
  });
  const id = crypto.randomUUID();
  await vault.commit((edit) => {
    if (peopleLeft(edit) > 0) addPerson(edit, newPerson(id, details));
  });
  return id;
}
