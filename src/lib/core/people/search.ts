import { fold } from '$lib/platform/i18n/text';
import { cuesOf, type Details } from './details';

/** Whether every word of the query stands in the name, the note, the place or a cue. */
export function matchesSearch(details: Details, query: string): boolean {
  const text = fold([details.name, details.note, details.whereMet, ...cuesOf(details)].join(' '));
  return fold(query)
    .split(/[\s,]+/)
    .every((word) => text.includes(word));
}
