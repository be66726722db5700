import { GUJARATI_AGENT } from '$lib/core/words/introductions/vocabulary/gu';
import { listed } from '$lib/core/words/tokens';
import { hasTag, take, textOf, trimEnd, walk, type SentenceWord } from './words';

/** Gujarati also says "at" with a vowel alone: મંદિરે. */
const endsPlace = (word: SentenceWord): boolean =>
  hasTag(word, 'within') ||
  (listed(GUJARATI_AGENT).some((ending) => word.key.endsWith(ending)) &&
    (hasTag(word, 'place') || !word.listed));

const goesWithMet = (word: SentenceWord): boolean => hasTag(word, 'withMet');
const startsClause = (word: SentenceWord): boolean =>
  hasTag(word, 'subject', 'is', 'met', 'naming', 'worn') ||
  (hasTag(word, 'wears') && !hasTag(word, 'joins'));

/** "when we were young", "the Fox and Hounds", but not "and he…" or "…my neighbour". */
function continuesPlace(word: SentenceWord): boolean {
  if (hasTag(word.before, 'at', 'link')) return true;
  if (hasTag(word, 'and')) return hasTag(word.after, 'place') || word.after?.listed === false;
  return !startsClause(word) && !(hasTag(word, 'my') && hasTag(word.after, 'relation'));
}

/** "met at the gym", "मुलाकात जिम में हुई". */
function placeAfter(met: SentenceWord): SentenceWord[] {
  let start = met;
  while (start.after && (goesWithMet(start.after) || start.after.taken)) start = start.after;
  const rest = walk(start, 'after', (word) => word.before === start || continuesPlace(word));
  const end = rest.findIndex(endsPlace);
  if (end >= 0 && rest.slice(0, end).every((word) => !hasTag(word, 'at')))
    return rest.slice(0, end + 1);
  const first = rest.findIndex((word) => hasTag(word, 'at'));
  if (first < 0) return [];
  // In "Sam met my sister at college" it wasn't the user who met him there.
  const whom = rest.slice(0, first);
  if (whom.some((word) => hasTag(word, 'relation') || word.isKnownName)) return [];
  return trimEnd(rest, (word) => hasTag(word, 'and', 'article', 'link', 'their'));
}

/** "बहन की शादी में मिले", "લગ્નમાં મળ્યા". */
function placeBefore(met: SentenceWord): SentenceWord[] {
  const last = (walk(met, 'before', goesWithMet).at(-1) ?? met).before;
  if (!last || last.taken || !endsPlace(last)) return [];
  const rest = walk(last, 'before', (word) => {
    if (hasTag(word, 'relation'))
      return hasTag(word, 'owns') || (hasTag(word.after, 'owns') && word.after?.listed === true);
    if (hasTag(word, 'my')) return true;
    return !startsClause(word) && !goesWithMet(word) && !hasTag(word, 'and', 'link');
  });
  return [...rest.reverse(), last];
}

/** Takes the place beside a word for "met", with the words that only lead to it. */
export function takeWhereMet(words: SentenceWord[]): string {
  for (const met of words.filter((word) => hasTag(word, 'met'))) {
    const before = placeBefore(met);
    const place = before.length > 0 ? before : placeAfter(met);
    const [first, last] = [place[0], place.at(-1)];
    if (!first || !last) continue;
    take(place);
    const leadsTo = (word: SentenceWord): boolean => goesWithMet(word) || hasTag(word, 'subject');
    const closes = (word: SentenceWord): boolean =>
      goesWithMet(word) && !hasTag(word, 'my', 'their');
    take([met, ...walk(met, 'before', leadsTo), ...walk(met, 'after', closes)]);
    take([...walk(first, 'before', leadsTo), ...walk(last, 'after', closes)]);
    return textOf(hasTag(first, 'plainAt') ? place.slice(1) : place);
  }
  return '';
}
