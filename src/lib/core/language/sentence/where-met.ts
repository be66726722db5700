import { plays, take, trimEnd, walk, type Word } from './words';

/** Gujarati also says "at" with a vowel alone: મંદિરે. */
const endsPlace = (word: Word): boolean =>
  plays(word, 'within') || (/ે$/u.test(word.text) && (plays(word, 'place') || !word.listed));

const goesWithMet = (word: Word): boolean => plays(word, 'withMet');
const startsClause = (word: Word): boolean =>
  plays(word, 'subject', 'is', 'met', 'naming', 'worn') ||
  /^(?:wears|has|always)$/i.test(word.text);

/** "when we were young", "the Fox and Hounds", but not "and he…" or "…my neighbour". */
function continuesPlace(word: Word): boolean {
  if (plays(word.before, 'at', 'link')) return true;
  if (plays(word, 'and')) return plays(word.after, 'place') || word.after?.listed === false;
  return !startsClause(word) && !(plays(word, 'my') && plays(word.after, 'relation'));
}

/** "met at the gym", "मुलाकात जिम में हुई". */
function placeAfter(met: Word): Word[] {
  let start = met;
  while (start.after && (goesWithMet(start.after) || start.after.taken)) start = start.after;
  const rest = walk(start, 'after', (word) => word.before === start || continuesPlace(word));
  const end = rest.findIndex(endsPlace);
  if (end >= 0 && !/^met$/i.test(met.text)) return rest.slice(0, end + 1);
  const first = rest.findIndex((word) => plays(word, 'at') || /^online$/i.test(word.text));
  if (first < 0) return [];
  // In "met my dentist at the gym" the dentist is not part of the place.
  const from = rest.slice(0, first).some((word) => plays(word, 'relation')) ? first : 0;
  return trimEnd(rest.slice(from), (word) => plays(word, 'and', 'article', 'link', 'their'));
}

/** "बहन की शादी में मिले", "લગ્નમાં મળ્યા". */
function placeBefore(met: Word): Word[] {
  const last = (walk(met, 'before', goesWithMet).at(-1) ?? met).before;
  if (!last || last.taken || !endsPlace(last)) return [];
  const rest = walk(last, 'before', (word) => {
    if (plays(word, 'relation')) return plays(word.after, 'owns') && word.after?.listed === true;
    if (plays(word, 'my')) return true;
    return !startsClause(word) && !goesWithMet(word) && !plays(word, 'and', 'link');
  });
  return [...rest.reverse(), last];
}

/** Takes the place beside a word for "met", with the words that only lead to it. */
export function takeWhereMet(words: Word[]): string {
  for (const met of words.filter((word) => plays(word, 'met'))) {
    const before = placeBefore(met);
    const place = before.length > 0 ? before : placeAfter(met);
    const [first, last] = [place[0], place.at(-1)];
    if (!first || !last) continue;
    const text = take(place);
    const leadsTo = (word: Word): boolean => goesWithMet(word) || plays(word, 'subject');
    const closes = (word: Word): boolean => goesWithMet(word) && !plays(word, 'my', 'their');
    take([met, ...walk(met, 'before', leadsTo), ...walk(met, 'after', closes)]);
    take([...walk(first, 'before', leadsTo), ...walk(last, 'after', closes)]);
    return text.replace(/^(?:at|in) /i, '');
  }
  return '';
}
