import { hasTag, take, trimEnd, walk, type SentenceWord } from './words';

/** Gujarati also says "at" with a vowel alone: મંદિરે. */
const endsPlace = (word: SentenceWord): boolean =>
  hasTag(word, 'within') || (/ે$/u.test(word.text) && (hasTag(word, 'place') || !word.listed));

const goesWithMet = (word: SentenceWord): boolean => hasTag(word, 'withMet');
const startsClause = (word: SentenceWord): boolean =>
  hasTag(word, 'subject', 'is', 'met', 'naming', 'worn') ||
  /^(?:wears|has|always)$/i.test(word.text);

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
  if (end >= 0 && !/^met$/i.test(met.text)) return rest.slice(0, end + 1);
  const first = rest.findIndex((word) => hasTag(word, 'at') || /^online$/i.test(word.text));
  if (first < 0) return [];
  // In "met my dentist at the gym" the dentist is not part of the place.
  const from = rest.slice(0, first).some((word) => hasTag(word, 'relation')) ? first : 0;
  return trimEnd(rest.slice(from), (word) => hasTag(word, 'and', 'article', 'link', 'their'));
}

/** "बहन की शादी में मिले", "લગ્નમાં મળ્યા". */
function placeBefore(met: SentenceWord): SentenceWord[] {
  const last = (walk(met, 'before', goesWithMet).at(-1) ?? met).before;
  if (!last || last.taken || !endsPlace(last)) return [];
  const rest = walk(last, 'before', (word) => {
    if (hasTag(word, 'relation')) return hasTag(word.after, 'owns') && word.after?.listed === true;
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
    const text = take(place);
    const leadsTo = (word: SentenceWord): boolean => goesWithMet(word) || hasTag(word, 'subject');
    const closes = (word: SentenceWord): boolean =>
      goesWithMet(word) && !hasTag(word, 'my', 'their');
    take([met, ...walk(met, 'before', leadsTo), ...walk(met, 'after', closes)]);
    take([...walk(first, 'before', leadsTo), ...walk(last, 'after', closes)]);
    return text.replace(/^(?:at|in) /i, '');
  }
  return '';
}
