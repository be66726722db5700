/** Turns the user's "my" and "we" into Halo's "your" and "you", in any of the three languages. */
import { hasTag, taggerFor } from '$lib/core/words/tagger';
import { keysOf, listed, replaceWords, type WordToken } from '$lib/core/words/tokens';
import { ACQUAINTANCES, RELATIVES } from '$lib/core/words/vocabulary/relatives';
import * as words from './vocabulary';

function pairsIn(list: string): Map<string, string> {
  return new Map(listed(list).map((pair) => pair.replace('_', ' ').split(':') as [string, string]));
}

const changes = pairsIn(words.SECOND_PERSON);
const changesAfter = pairsIn(words.SECOND_PERSON_AFTER);
const romanisedChanges = pairsIn(words.ROMANISED_SECOND_PERSON);
const subjectsOfVerbs = pairsIn(words.FIRST_PERSON_VERBS);

const tag = taggerFor(
  [
    {
      relation: `${RELATIVES} ${ACQUAINTANCES}`,
      owned: words.ROMANISED_BELONGINGS,
      beforeNumeral: words.BEFORE_NUMERALS,
      article: words.ARTICLES,
    },
  ],
  ['relation'],
);
type Tag = ReturnType<typeof tag>[number]['tags'][number];
const is = (word: WordToken | undefined, ...tags: Tag[]): boolean =>
  hasTag(tag(word?.text ?? '')[0], ...tags);

/** Matches quoted words, which are somebody else's, such as a helper's, and so stay unchanged. */
const QUOTED = /(“[^”]*”?|"[^"]*")/;
const CLAUSE = /[^,;.।!?]+/g;

const isTitleCase = (word: WordToken | undefined): boolean =>
  /^\p{Lu}\p{Ll}/u.test(word?.text ?? '');

/**
 * Whether a word that looks like a pronoun is part of a name, as in "through My Linh", "the US" or
 * "World War I". A relative may have a capital without being a name: "My Dad's friend".
 */
function isPartOfName(
  text: string,
  word: WordToken,
  before?: WordToken,
  after?: WordToken,
): boolean {
  if (is(before, 'beforeNumeral') && word.text.length === 1) return true;
  if (/^[@/>]|^\.\p{L}/u.test(text.slice(word.end)) || /[@/]$/.test(text.slice(0, word.start)))
    return true;
  if (/^\p{Lu}{2}$/u.test(word.text)) return /\p{Ll}/u.test(text);
  if (!isTitleCase(word)) return false;
  if (before && !startsSentence(text, word))
    return !word.key.includes("'") && !is(after, 'relation');
  const endsName = !!after && (after.key.endsWith("'s") || after.end === text.length);
  return endsName && isTitleCase(after) && !is(after, 'relation');
}

const startsSentence = (text: string, { start }: WordToken): boolean =>
  /[.!?]\s+$/.test(text.slice(0, start));

function withPronounsChanged(text: string): string {
  return replaceWords(text, (word, at, all) => {
    const before = all[at - 1];
    const after = all[at + 1];
    const romanised =
      romanisedChanges.has(word.key) && is(after, 'relation', 'owned') && !is(before, 'article')
        ? romanisedChanges.get(word.key)
        : undefined;
    const changed =
      changes.get(word.key) ?? changesAfter.get(`${before?.key}/${word.key}`) ?? romanised;
    if (!changed || isPartOfName(text, word, before, after)) return word.text;
    return startsSentence(text, word)
      ? changed.charAt(0).toUpperCase() + changed.slice(1)
      : changed;
  });
}

/**
 * The clause with its verb in the second person. Undefined if the verb would have to change and the
 * rules can't be sure how.
 */
function withVerbChanged(clause: string): string | undefined {
  const keys = keysOf(clause);
  const subject =
    keys.find((key) => Object.hasOwn(words.VERB_ENDINGS, key)) ??
    keys.map((key) => subjectsOfVerbs.get(key)).find(Boolean);
  if (!subject) return clause;
  const [ending, changed = ''] =
    words.VERB_ENDINGS[subject]?.find(([ending]) => ending.test(clause)) ?? [];
  const hasOneVerb =
    !keys.some((key) => listed(words.CONJUNCTIONS).includes(key)) &&
    !keys.slice(0, -1).some((key) => subjectsOfVerbs.has(key));
  return ending && hasOneVerb ? clause.replace(ending, changed) : undefined;
}

/**
 * Rewrites a text in the second person. All of it changes or none does, since half a change would
 * mix the user's "I" with Halo's "you".
 */
export function inSecondPerson(text: string): string {
  const parts = text.split(QUOTED);
  const isOwn = (index: number): boolean => index % 2 === 0;
  const clauses = parts.flatMap((part, index) => (isOwn(index) ? (part.match(CLAUSE) ?? []) : []));
  if (clauses.some((clause) => withVerbChanged(clause) === undefined)) return text;
  const change = (part: string): string =>
    withPronounsChanged(part.replace(CLAUSE, (clause) => withVerbChanged(clause) ?? clause));
  return parts.map((part, index) => (isOwn(index) ? change(part) : part)).join('');
}

export const speaksOfWriter = (text: string): boolean =>
  inSecondPerson(text) !== text ||
  keysOf(text).some((key) => Object.hasOwn(words.VERB_ENDINGS, key));
