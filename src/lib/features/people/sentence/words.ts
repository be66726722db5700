/** A sentence as words that know their roles and neighbours, and the means to use them up. */
import { CUE_KINDS } from '$lib/core/people/details';
import { isGivenName } from '$lib/core/words/introductions/known-names';
import { ROLES } from '$lib/core/words/introductions/lexicon';
import { ENGLISH_POSSESSIVE } from '$lib/core/words/introductions/vocabulary/en';
import { GUJARATI_ENDINGS } from '$lib/core/words/introductions/vocabulary/gu';
import type { Role } from '$lib/core/words/introductions/vocabulary/roles';
import { listed, tokensOf, type WordToken } from '$lib/core/words/tokens';
import { tidy } from '$lib/platform/i18n/text';

export interface SentenceWord {
  /** As it was typed. Brackets, emoji and the like stay with the word that they touch. */
  text: string;
  key: string;
  /** Its place in the sentence. */
  index: number;
  /** The punctuation after it that ends a clause. */
  stop: string;
  roles: ReadonlySet<Role>;
  /** False when it is unknown, or its roles come from its ending. */
  listed: boolean;
  /** The role that its ending plays, and the word without it: "Sam's", "રાજની". */
  ending?: { role: Role; stem: string };
  /** It, or its stem, is a common given name. */
  isKnownName: boolean;
  /** Set once a rule has used the word. The words left over become the note. */
  taken: boolean;
  /** Its neighbours within the clause. */
  before?: SentenceWord;
  after?: SentenceWord;
}

export type Side = 'before' | 'after';

const ENDINGS = [
  ...(Object.entries(GUJARATI_ENDINGS) as [Role, string][]),
  ['owns', ENGLISH_POSSESSIVE] as const,
].flatMap(([role, endings]) => listed(endings).map((ending) => ({ role, ending })));

/**
 * A plural ("neighbours"), a compound ("grey-haired") or a word with an ending plays its stem's
 * part.
 */
const INHERITED: Role[] = ['relation', 'pet', 'place', 'body', 'colour', 'quality', ...CUE_KINDS];

const inherited = (key: string): Role[] =>
  ROLES.get(key)?.filter((role) => INHERITED.includes(role)) ?? [];

function readingOf({
  text,
  key,
}: WordToken): Pick<SentenceWord, 'roles' | 'listed' | 'ending' | 'isKnownName'> {
  const roles = ROLES.get(key);
  if (roles) return { roles: new Set(roles), listed: true, isKnownName: false };
  // Some names only seem to have an ending: ભાવના, રવીના.
  if (isGivenName(key)) return { roles: new Set(), listed: false, isKnownName: true };

  const found = ENDINGS.find(
    ({ ending }) => key.endsWith(ending) && key.length > ending.length + 1,
  );
  if (found) {
    const stem = key.slice(0, -found.ending.length);
    return {
      roles: new Set([found.role, ...inherited(stem)]),
      listed: false,
      ending: { role: found.role, stem: text.slice(0, -found.ending.length) },
      isKnownName: !ROLES.has(stem) && isGivenName(stem),
    };
  }
  const last = key.replace(/^.+-/, '');
  return {
    roles: new Set(inherited(ROLES.has(last) ? last : last.replace(/s$/, ''))),
    listed: false,
    isKnownName: false,
  };
}

const STOP = /[,;:.।|!?]+$/u;

/** Every mark that ends a clause comes to stand at the end of a word, before a space. */
function spaced(sentence: string): string {
  return tidy(
    tidy(sentence)
      .replace(/ [-–—]+ |[—()]/g, ', ')
      .replace(/[,;।!](?=\p{L})|(?<=\p{L}{2})\.(?=\p{Lu})/gu, '$& ')
      .replace(/ +([,;:.।!?]+)(?= |$)/g, '$1'),
  );
}

function wordOf(typed: string): Omit<SentenceWord, 'index'> {
  const bare = typed.replace(STOP, '');
  const [token, another] = tokensOf(bare);
  const isWord =
    token &&
    !another &&
    bare.replace(token.text, '').replace(/["“”‘’'\p{Extended_Pictographic}]/gu, '') === '';
  const word = isWord ? token : { text: bare, key: bare, start: 0, end: bare.length };
  const isShortened =
    typed === `${bare}.` && (hasRole(word.key, 'abbreviation') || /^\p{Lu}$/u.test(bare));
  const text = isShortened ? typed : bare;
  return { text, key: word.key, stop: typed.slice(text.length), taken: false, ...readingOf(word) };
}

export function wordsOf(sentence: string): SentenceWord[] {
  const words: SentenceWord[] = spaced(sentence)
    .split(' ')
    .map(wordOf)
    .filter(({ text }) => text)
    .map((word, index) => ({ ...word, index }));
  for (const [index, word] of words.entries()) {
    const next = words[index + 1];
    if (next && !word.stop) [word.after, next.before] = [next, word];
  }
  return words;
}

const hasRole = (key: string, role: Role): boolean => ROLES.get(key)?.includes(role) ?? false;

export function hasTag(word: SentenceWord | undefined, ...roles: Role[]): boolean {
  return roles.some((role) => word?.roles.has(role));
}

export const isUnknown = (word: SentenceWord | undefined): boolean => word?.roles.size === 0;
export const isCue = (word: SentenceWord | undefined): boolean => hasTag(word, ...CUE_KINDS);
export const describes = (word: SentenceWord | undefined): boolean =>
  hasTag(word, 'colour', 'quality', 'size');
export const isCapitalised = (word: SentenceWord | undefined): boolean =>
  /^\p{Lu}/u.test(word?.text ?? '');

/** The words on one side of a word, nearest first, for as long as they fit and the clause lasts. */
export function wordsBeside(
  from: SentenceWord,
  side: Side,
  fits: (word: SentenceWord) => boolean,
): SentenceWord[] {
  const passed: SentenceWord[] = [];
  for (let word = from[side]; word && fits(word); word = word[side]) passed.push(word);
  return passed;
}

/** The first word on that side that isn't one to pass over. */
export function beyond(
  from: SentenceWord,
  side: Side,
  passes: (word: SentenceWord) => boolean,
): SentenceWord | undefined {
  return (wordsBeside(from, side, passes).at(-1) ?? from)[side];
}

/** Like `look`, among the words that no rule has taken. */
export function walk(
  from: SentenceWord,
  side: Side,
  fits: (word: SentenceWord) => boolean,
): SentenceWord[] {
  return wordsBeside(from, side, (word) => !word.taken && fits(word));
}

/** The same words without those at the end that are `loose`. */
export function trimEnd(
  words: SentenceWord[],
  loose: (word: SentenceWord) => boolean,
): SentenceWord[] {
  return words.slice(0, words.findLastIndex((word) => !loose(word)) + 1);
}

export const textOf = (words: readonly SentenceWord[]): string =>
  words.map(({ text }) => text).join(' ');

/** Uses words up, and gives their text. */
export function take(words: SentenceWord[]): string {
  for (const word of words) word.taken = true;
  return textOf(words);
}
