/**
 * Divides words into clauses. Dictation has no commas, so a clause also begins where the words show
 * it. A wrong division can't turn a denial into a cue, since `standing.ts` reads across it.
 */
import { hasTag, isUnlisted } from '$lib/core/words/tagger';
import { isLatin } from '$lib/core/words/tokens';
import { beyond, hasCase, isLook, wordsBeside, type Word } from './words';

const governs = (word: Word | undefined): boolean =>
  hasTag(word, 'governs') || word?.ending === 'of' || word?.ending === 'to';

/** Whether a name can be taken out of its clause, as in "my neighbour Sam" and unlike "I met Sam". */
function standsApart(word: Word): boolean {
  if (!hasTag(word, 'ownName')) return false;
  const before = beyond(word, 'before', 'ownName');
  const last = beyond(word, 'after', 'ownName')?.before ?? word;
  if (governs(before) || hasTag(before, 'met', 'knows') || hasTag(last.after, 'and')) return false;
  // "Ketan malyo" says that Ketan was met, and "Sam met" doesn't.
  const isMet = hasTag(last.after, 'met') && last.after?.key !== 'met';
  return !isMet && !hasCase(last, 'of', 'marks', 'alongside');
}

function leadsToLook(word: Word): boolean {
  // In "yellow gansey curly hair", the unlisted word is a thing of its own.
  if (isUnlisted(word) && hasTag(word.before, 'dye') && hasTag(word.after, 'describes'))
    return false;
  // An unlisted word describes the look, unless it ends what came before: "from Tesco deep voice".
  if (isUnlisted(word)) return !hasTag(beyond(word, 'before', 'article'), 'link', 'my', 'knows');
  if (hasTag(word, 'within', 'of')) return hasTag(word.before, 'body', 'describes');
  return hasTag(word, 'beforeVerb', 'wears', 'with', 'article', 'their', 'describes', 'body');
}

const isSubjectOrVerb = (word: Word): boolean =>
  hasTag(word, 'subject', 'speaker', 'who', 'but') ||
  (hasTag(word, 'their', 'my') && !hasTag(word.before, 'met', 'knows', 'naming')) ||
  word.key === 'met' ||
  (isLatin(word) && hasTag(word, 'knows', 'dresses', 'verb') && !hasTag(word, 'worn'));

type Test = (word: Word) => boolean;

/** Each rule finds the heart of a clause, which begins with the words that lead up to that. */
const HEARTS: Record<string, [isHeart: Test, leadsUp: Test]> = {
  'a look': [isLook, leadsToLook],
  'the name': [standsApart, (word) => hasTag(word, 'ownName', 'beforeName')],
  'a subject or an English verb': [isSubjectOrVerb, (word) => hasTag(word, 'beforeVerb')],
};

/** Each rule says that one clause ends with `last`, and another begins with `word`. */
const ENDS: Record<string, (last: Word, word: Word) => boolean> = {
  'a closing verb': (last, word) =>
    hasTag(last, 'closing', 'worn') && !hasTag(word, 'closing', 'worn', 'deniesAfter', 'of'),
  'the name': (last, word) => standsApart(last) && !hasTag(word, 'ownName', 'closing'),
  'who they are': (last, word) =>
    hasTag(last, 'relation', 'trade') && !hasCase(last, 'of') && hasCase(word, 'within'),
  'a look': (_, word) =>
    isLook(beyond(word, 'before', 'person')) &&
    (word.key === 'from' || hasTag(word, 'and', 'place')),
};

/** An "and" or a "but" keeps the word before it in the earlier clause. */
const isJoined = (word: Word): boolean =>
  hasTag(word.after, 'and', 'but') && !hasTag(word, 'describes');

function startsOf(word: Word): Word[] {
  const starts = Object.values(HEARTS)
    .filter(([isHeart]) => isHeart(word))
    .map(([, leadsUp]) => wordsBeside(word, 'before', (one) => leadsUp(one) && !isJoined(one)))
    .map((lead) => lead.at(-1) ?? word)
    .map((start) => (start.before && hasTag(start.before, 'and') ? start.before : start))
    .filter((start) => !governs(start.before) || hasTag(start, 'and', 'but'))
    // "Sam and I" is one subject.
    .filter((start) => !hasTag(start.before, 'ownName') || !hasTag(start.after, 'speaker'));
  const { before } = word;
  const begins = !before || Object.values(ENDS).some((ends) => ends(before, word));
  return begins ? [...starts, word] : starts;
}

/** "And now he is the one" is no clause by itself. */
const isSlight = (word: Word): boolean =>
  hasTag(word, 'beforeVerb', 'pointer', 'article', 'their', 'ordinary');

export function clausesOf(words: readonly Word[]): Word[][] {
  const starts = new Set(words.flatMap(startsOf));
  const clauses: Word[][] = [];
  for (const word of words) {
    const clause = clauses.at(-1);
    if (clause && (!starts.has(word) || (word.before && clause.every(isSlight)))) clause.push(word);
    else clauses.push([word]);
  }
  return clauses;
}
