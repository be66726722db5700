import { fold } from '$lib/core/words/fold';
import { nameWords } from '$lib/core/words/name-parts';
import { cuesOf, type Details } from './details';

/** Whether every word of the query stands in the name, the note, the place or a cue. */
export function matchesSearch(details: Details, query: string): boolean {
  const text = nameWords(
    [details.name, details.note, details.whereMet, ...cuesOf(details)].join(' '),
  ).join(' ');
  return nameWords(query).every((word) => text.includes(word) || fold(details.name).includes(word));
}
