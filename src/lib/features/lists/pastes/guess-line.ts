/** Guesses what one pasted line is, before its neighbours are taken into account. */
import { isEverydayWord, isGivenName, isSurname } from '$lib/core/words/introductions/lexicon';
import { GIVEN_NAMES, SURNAMES } from '$lib/core/words/introductions/vocabulary/names';
import { isTitle } from '$lib/core/words/name-parts';
import { isLatin, keysOf, listed, tokensOf, type WordToken } from '$lib/core/words/tokens';
import { tidy } from '$lib/platform/i18n/text';
import { keptWords } from '../rows/contact-details';
import { isNameSuffix, nameIn } from '../rows/name-cell';
import {
  BADGES,
  BODY_WORDS,
  COMMANDS,
  CONTACT_LABELS,
  DEVICES,
  FINAL_COMMANDS,
  FURNITURE,
  JOB_WORDS,
  NAME_PARTICLES,
  PHRASE_WORDS,
  STYLES,
} from './vocabulary';

/** A `name` is known for one. A `possible-name` has the shape of one, as many other things have. */
export type LineGuess =
  'name' | 'possible-name' | 'words' | 'heading' | 'contact' | 'furniture' | 'no-letters';

const MOST_NAME_WORDS = 5;
const LONGEST_NAME = 120;

const givenNames = new Set(listed(GIVEN_NAMES));
const surnames = new Set(listed(SURNAMES));
const jobWords = new Set(listed(JOB_WORDS));
const bodyWords = new Set(listed(BODY_WORDS));
const devices = new Set(listed(DEVICES));
const phraseWords = new Set(listed(PHRASE_WORDS));
const particles = new Set(listed(NAME_PARTICLES));
const styles = new Set(listed(STYLES));
const badges = new Set(listed(BADGES));
const commands = new Set(listed(COMMANDS));
const finalCommands = new Set(listed(FINAL_COMMANDS));
const contactLabels = new Set(listed(CONTACT_LABELS));
const furniture = new Set(FURNITURE.split(',').map((line) => keysOf(line).join(' ')));

/** Matches the endings of trades and subjects, such as "Radiologist" and "Admissions". */
const WORK_ENDING =
  /...(?:tions?|sions?|ments|ics|ology|ician|ship|ities|ators?|keepers?|makers?|workers?|(?<!q[uv])ists?)$/;
/** Matches letters such as "MBA" and "BSc", which are a qualification or a job. */
const LETTERS = /^\p{Lu}\p{Ll}?\p{Lu}\p{L}{0,3}$/u;
/** Matches a short title or an initial at the start of a name: "Mrs Cook", "J. Cook". */
const SHORT_FORM = /^(?:(?:Mrs?|M[sx]|Miss|Dr)\b|\p{Lu}\.)/u;
const WEB_ADDRESS = /https?:\/\/\S+|www\.\S+|(?<!\S)[\w-]{1,60}\.(?:com|org|net|co|in|io)\b\S*/g;
const POSTCODE = /\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b|(?<!\p{Nd})\p{Nd}{5,6}$/u;
/** Matches a line that is in bold, ends in a colon, or ends in a count: "Members (12)". */
const HEADING =
  /^#+ |^[*_].*[*_]\P{L}{0,9}$|:\P{L}{0,9}$|\(\p{Nd}+\)$|^\p{Lu}+ [-–—] \p{Nd}+$| · \p{Nd}+ \S+$/u;
/** Matches a day of the week that heads its part of a rota. */
const DAY = /^(?:mon|tues|wednes|thurs|fri|satur|sun)day$/i;

/** Matches pronouns that follow a name without brackets. */
const PRONOUNS = / (?:[-–|] )?((?:she|he|they) ?\/ ?(?:her|him|them|they)(?:\/\w{3,6})?)(?= \(|$)/i;
/** Matches the words that lead from a name to a part, a firm or a place: "Ana Silva as Juliet". */
const LINK = /^(?:as|at|from)$/;

/** Matches a copyright line, or the name of an icon that was copied with a page: "more_vert". */
const NOT_WRITTEN_BY_HAND = /^©|^[a-z]+_[a-z_]+$/;
/** Matches what a page counts, such as "12 mutual friends". */
const COUNT = /^[\d,.]{1,7}[k+]? ([a-z]+)(?: [a-z]+){0,2}(?<=[^aiu]s)$/;
/** Matches a short label before a number or an address, such as "Mo." or "Res:". */
const SHORT_LABEL = /^\(?\p{L}{1,3}[.:)]\W*$/u;

const isJobWord = ({ key }: WordToken): boolean =>
  jobWords.has(key) || jobWords.has(key.replace(/s$/, '')) || WORK_ENDING.test(key);
const isWorkWord = (word: WordToken): boolean => isJobWord(word) || bodyWords.has(word.key);
const isInitial = ({ text }: WordToken): boolean => /^\p{Lu}$/u.test(text);
const isSmall = ({ text }: WordToken): boolean => /^\p{Ll}/u.test(text);
const isNumber = ({ text }: WordToken): boolean => /^\p{N}/u.test(text);

// Many English words sound like a name, and so a word in Latin letters must be spelt as one.
const isKnownGivenName = (word: WordToken): boolean =>
  isLatin(word) ? givenNames.has(word.key) : isGivenName(word.key);
const isKnownSurname = (word: WordToken): boolean =>
  isLatin(word) ? surnames.has(word.key) : isSurname(word.key);

function isKnownName(first: WordToken, others: readonly WordToken[]): boolean {
  const last = others.at(-1) ?? first;
  const hasSurname = others.length === 1 && !isEverydayWord(first.text) && isKnownSurname(last);
  // "Victoria House" is more often a place.
  return hasSurname || (isKnownGivenName(first) && !isEverydayWord(last.text));
}

/**
 * Whether only its first word makes a name of this. In Hindi and Gujarati most first names are also
 * everyday words, and no capital letter tells the two apart.
 */
export function isHalfKnownName(name: string): boolean {
  const [first, ...others] = tokensOf(name);
  if (!first || isLatin(first) || isTitle(first.key)) return false;
  return (
    others.length > 0 && !others.some((word) => isKnownSurname(word) || isKnownGivenName(word))
  );
}

/** Whether the words have a part that no name has. */
function isPhrase(words: readonly WordToken[]): boolean {
  const [first] = words;
  const mayBeSloppy = words.length === 2 && !!first && isKnownGivenName(first);
  const isSentenceCase = !!first && !isSmall(first) && words.some(isSmall) && !mayBeSloppy;
  return (
    isSentenceCase ||
    words.length > MOST_NAME_WORDS ||
    words.some((word) => isWorkWord(word) || isNumber(word) || phraseWords.has(word.key))
  );
}

/** Whether a name of two words follows a form of address, as in "The Revd Ana Silva". */
function isStyledName(words: readonly WordToken[]): boolean {
  const start = words.findIndex(({ key }) => key !== 'the' && !styles.has(key) && !isTitle(key));
  const name = words.slice(start);
  const hasStyle = words.slice(0, start).some(({ key }) => styles.has(key));
  return hasStyle && name.length === 2 && !name.some(isSmall) && !isPhrase(name);
}

/** Whether some words are a name, with nothing before or after it. */
export function guessName(text: string): 'name' | 'possible-name' | 'words' {
  if (text.length > LONGEST_NAME) return 'words';
  const all = tokensOf(text);
  if (isStyledName(all)) return 'name';
  const words = all.filter(
    (word) => !isTitle(word.key) && !particles.has(word.key) && !isInitial(word),
  );
  const [first] = words;
  if (!first) return all.some((word) => !isInitial(word)) ? 'possible-name' : 'words';

  if (isPhrase(words) || (text.includes(' & ') && words.length === all.length)) return 'words';
  if (LETTERS.test(text) && !isKnownGivenName(first)) return 'words';
  if (SHORT_FORM.test(text) && all[0] !== first) return 'name';
  // A surname may be any word, as in "Tom Walker", and so one everyday word rules nothing out.
  if (words.every((word) => isEverydayWord(word.text))) return 'words';
  const isKnown = isTitle(all[0]?.key ?? '') || isKnownName(first, words.slice(1));
  return isKnown ? 'name' : 'possible-name';
}

export const couldBeName = (text: string): boolean => guessName(nameIn(text)[0]) !== 'words';

/** Whether a line is a surname and then a first name, as in "Silva, Ana". */
function isSurnameFirst(surname: string, rest: string): boolean {
  const [first] = nameIn(rest);
  const isOneWord =
    /^(?:\p{Ll}{2,3} ){0,2}[^\s,]+$/u.test(surname) && /^\p{Lu}\p{Ll}[^\s,]*$/u.test(first);
  return isOneWord && !rest.includes(',') && couldBeName(first);
}

/** Parts a known name from what follows it with no comma: a job, a firm, a number or letters. */
function splitAfterName(line: string): [name: string, rest: string] | undefined {
  const words = tokensOf(line.slice(0, LONGEST_NAME).replace(/[(:|–—].*| [-+].*/u, ''));
  const isLetters = ({ text }: WordToken): boolean =>
    /^\p{Lu}{3,6}$|^(?:[BM](?:\p{Lu}\p{Ll}{0,3}){1,3}|PhD|DPhil)$/u.test(text) &&
    /^\p{Lu}\p{Ll}/u.test(words[1]?.text ?? '');
  const end = words.find(
    (word, at) =>
      at > 1 && (isJobWord(word) || isNumber(word) || isLetters(word) || LINK.test(word.text)),
  );
  if (!end) return undefined;
  if (!LINK.test(end.text) && words.some(({ key }) => bodyWords.has(key))) return undefined;
  const name = line.slice(0, end.start).trim();
  const guess = guessName(name);
  // A job is often "at" or "from" somewhere, but only a person has a degree, or appears "as" somebody.
  const isOfPerson = end.text === 'as' || (isLetters(end) && /\p{Ll}/u.test(end.text));
  const isSure = guess === 'name' || (guess === 'possible-name' && isOfPerson);
  const isName = isSure && !tokensOf(name).some(isSmall);
  return isName && !/\p{Nd}{4}/u.test(line) ? [name, line.slice(end.start)] : undefined;
}

/** A line as the name, what is said about them, and a call's badge such as "(Host)". */
export function cellsOf(line: string): [name: string, note: string, badges: string] {
  const found: string[] = [];
  // Columns that are lined up with spaces are read as if with tabs.
  const plain = line
    .replace(/ {3,}/g, '\t')
    .replace(PRONOUNS, ' ($1)')
    .replace(/\(([^()]{1,40})\)/g, (whole, inside: string) => {
      if (!keysOf(inside).every((key) => badges.has(key))) return whole;
      found.push(inside);
      return '';
    });
  const [name, rest = ''] =
    /^([^,;(\t]*)[,;\t](.*)$/.exec(plain)?.slice(1) ?? splitAfterName(plain) ?? [];
  const isWhole =
    name === undefined ||
    isNameSuffix(rest) ||
    (plain.startsWith(`${name},`) && isSurnameFirst(name, rest));
  return isWhole ? [tidy(plain), '', found.join(', ')] : [name, tidy(rest), found.join(', ')];
}

/** Whether a line is surely a surname and a first name, and not two cells of a sheet. */
export function isInvertedName(line: string): boolean {
  const [, last, first = ''] =
    /^((?:\p{Ll}{2,3} ){0,2}[^\s,]+), ([^\s,]+(?: [^\s,(<]+)?)(?: [(<][^,]*)?$/u.exec(line) ?? [];
  const areFirstNames = first.split(' ').every((word) => guessName(word) === 'name');
  return !!last && areFirstNames && guessName(last) !== 'name';
}

function isContact(line: string): boolean {
  const rest = keptWords(line.replace(WEB_ADDRESS, ''));
  const isLabelOnly = keysOf(rest).every((key) => contactLabels.has(key) || /^\p{N}+$/u.test(key));
  return rest !== tidy(line) && (isLabelOnly || SHORT_LABEL.test(rest));
}

/** Whether a line that begins with a number counts something, and isn't a list's numbered entry. */
export function isCount(line: string): boolean {
  const [, first] = COUNT.exec(line) ?? [];
  return !!first && !givenNames.has(first);
}

function isFurniture(line: string, name: string): boolean {
  const keys = keysOf(line);
  const isCommand = commands.has(keys[0] ?? '') || finalCommands.has(keysOf(name).at(-1) ?? '');
  return isCommand || furniture.has(keys.join(' '));
}

/** Whether a sentence begins with somebody's first name, as the story below their name does. */
export function isStoryOf(name: string, sentence: string): boolean {
  const first = tokensOf(name).find(({ key }) => !isTitle(key));
  const [subject, verb] = tokensOf(sentence.slice(0, LONGEST_NAME));
  return (
    !!first && !!verb && subject?.text === first.text && isSmall(verb) && sentence.endsWith('.')
  );
}

/** The part of a line where a name would stand. */
export const namePartOf = (line: string): string => nameIn(cellsOf(line)[0])[0];

export function guessLine(line: string): LineGuess {
  if (isContact(line)) return 'contact';
  if (!/\p{L}/u.test(line)) return 'no-letters';
  const name = namePartOf(line);
  if (
    NOT_WRITTEN_BY_HAND.test(line) ||
    isCount(line) ||
    keysOf(name).some((key) => devices.has(key))
  )
    return 'furniture';
  const guess = guessName(name);
  // A chat puts a tilde before the name of somebody who isn't among the user's contacts.
  if (guess === 'name' || /^~[^~]+$/.test(line)) return 'name';
  if (POSTCODE.test(keptWords(line))) return 'contact';
  if (isFurniture(line, name)) return 'furniture';
  return HEADING.test(line) || DAY.test(line) ? 'heading' : guess;
}
