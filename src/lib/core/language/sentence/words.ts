import { tidy } from '$lib/platform/i18n/text';
import { ENGLISH } from './vocabulary/en';
import { GUJARATI, GUJARATI_ENDINGS } from './vocabulary/gu';
import { HINDI } from './vocabulary/hi';
import type { Role } from './vocabulary/roles';
import { ROMANISED } from './vocabulary/romanised';

export interface SentenceWord {
  /** As it was typed, without the punctuation that ends a clause. */
  text: string;
  /** That punctuation. */
  stop: string;
  roles: ReadonlySet<Role>;
  /** False when it is unknown, or its roles come from its ending. */
  listed: boolean;
  /** Set once a rule has used the word. The words left over become the note. */
  taken: boolean;
  /** Its neighbours within the clause. */
  before?: SentenceWord;
  after?: SentenceWord;
}

export type Side = 'before' | 'after';

/** One spelling for all the ways to type a word: case, nukta, nasal mark, joiners, brackets. */
function keyOf(text: string): string {
  return text
    .normalize('NFD')
    .toLowerCase()
    .replace(/\u093c|\u0abc|\p{Cf}|^[("“]+|[)"”.]+$/gu, '')
    .replaceAll('\u0901', '\u0902')
    .replaceAll('’', "'");
}

const ROLES = new Map<string, Role[]>();
for (const vocabulary of [ENGLISH, HINDI, GUJARATI, ROMANISED]) {
  for (const [role, list] of Object.entries(vocabulary) as [Role, string][]) {
    for (const key of list.match(/\S+/g)?.map(keyOf) ?? []) {
      ROLES.set(key, [...(ROLES.get(key) ?? []), role]);
    }
  }
}

/** A plural ("neighbours") or a compound ("grey-haired") plays the part of its last word. */
const INHERITED: Role[] = ['relation', 'clothes', 'hair', 'glasses', 'voice', 'colour', 'quality'];

function rolesOf(text: string): Role[] {
  const key = keyOf(text);
  const listed = ROLES.get(key);
  if (listed) return listed;
  if (/.'s$|s'$/.test(key)) return ['owns'];
  for (const [role, ending] of Object.entries(GUJARATI_ENDINGS) as [Role, RegExp][]) {
    if (!ending.test(key)) continue;
    const stem = ROLES.get(key.replace(ending, '')) ?? [];
    return stem.some((stemRole) => ['quality', 'glasses', 'hair'].includes(stemRole))
      ? [role, ...stem]
      : [role];
  }
  const last = key.replace(/^.+-/, '');
  const base = ROLES.get(last) ?? (/^\p{Lu}/u.test(text) ? [] : ROLES.get(last.replace(/s$/, '')));
  return base?.filter((role) => INHERITED.includes(role)) ?? [];
}

/** The dot of "Dr." or "J." doesn't end a clause. */
function isAbbreviation(text: string): boolean {
  return /^(?:mrs?|ms|mx|dr|prof|rev|st|smt|\p{Lu}|डॉ|डा|ડૉ|ડો)$/iu.test(text);
}

export function wordsOf(sentence: string): SentenceWord[] {
  const spaced = tidy(sentence)
    .replace(/([,;।!](?=\p{L})|(?<=\b(?:dr|mrs?|ms)|डॉ|ડૉ|ડો)\.(?=\p{L}))/giu, '$1 ')
    .replace(/ [-–—]+ |—/g, ', ')
    .replace(/ ([,;:.।!?]+)(?= |$)/g, '$1');
  const words = (spaced.match(/\S+/g) ?? []).map((typed): SentenceWord => {
    let text = typed.replace(/[,;:.।|!?]+$/, '');
    if (isAbbreviation(text) && typed === `${text}.`) text = typed;
    const [stop, roles] = [typed.slice(text.length), new Set(rolesOf(text))];
    return { text, stop, roles, listed: ROLES.has(keyOf(text)), taken: false };
  });
  words.forEach((word, index) => {
    const next = words[index + 1];
    if (next && !word.stop) [word.after, next.before] = [next, word];
  });
  return words.filter(({ text }) => text);
}

export function hasTag(word: SentenceWord | undefined, ...roles: Role[]): boolean {
  return roles.some((role) => word?.roles.has(role));
}

/** The free words on one side of a word, nearest first, for as long as they fit and the clause lasts. */
export function walk(
  from: SentenceWord,
  side: Side,
  fits: (word: SentenceWord) => boolean,
): SentenceWord[] {
  const passed: SentenceWord[] = [];
  for (let word = from[side]; word && !word.taken && fits(word); word = word[side]) {
    passed.push(word);
  }
  return passed;
}

/** The same words without those at the end that are `loose`. */
export function trimEnd(
  words: SentenceWord[],
  loose: (word: SentenceWord) => boolean,
): SentenceWord[] {
  return words.slice(0, words.findLastIndex((word) => !loose(word)) + 1);
}

/** Uses words up, and gives their text. */
export function take(words: SentenceWord[]): string {
  for (const word of words) word.taken = true;
  return words.map(({ text }) => text).join(' ');
}
