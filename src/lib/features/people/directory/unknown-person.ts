import { blankDetails, LIMITS } from '$lib/core/people/details';
import { peopleLeft } from '$lib/core/people/limits';
import { withLine } from '$lib/core/people/line/line-writer';
import { newPerson, PERSON, type PersonId } from '$lib/core/people/person';
import { m } from '$lib/paraglide/messages';
import { formatDay } from '$lib/platform/i18n/format';
import { clipped, tidy } from '$lib/platform/i18n/text';
import { dayOf } from '$lib/platform/time/day';
import { vault } from '$lib/platform/vault/vault.svelte';

/**
 * Makes an entry for somebody whose name the user doesn't know, from the words that they searched
 * by. With no room left, it stores nothing.
 */
export async function addUnknownPerson(words: string): Promise<PersonId> {
  const { splitSentence } = await import('../sentence/split');
  const { name, note, whereMet, ...cues } = splitSentence(clipped(tidy(words), LIMITS.note));
  const fits = [whereMet, ...Object.values(cues)].every(({ length }) => length <= LIMITS.cue);
  // Words that were typed to search by are no sentence, so what looks like a name stays in the
  // note.
  const parts = fits
    ? { note: clipped(tidy(`${name} ${note}`), LIMITS.note), whereMet, cues }
    : { note: clipped(tidy(words), LIMITS.note) };
  const details = withLine({
    ...blankDetails(),
    ...parts,
    name: m.sighting_name({ day: formatDay(dayOf()) }),
  });
  const id = crypto.randomUUID();
  await vault.commit((edit) => {
    if (peopleLeft(edit) > 0) edit.put(PERSON, newPerson(id, details), id);
  });
  return id;
}
