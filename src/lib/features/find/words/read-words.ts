/** Splits a text into the words that Find compares, and reads how each is meant. */
import type { CueKind } from '$lib/core/people/details';
import { clausesOf, type WordsField } from '$lib/core/traits/reading/clauses';
import { withoutPast } from '$lib/core/traits/reading/when';
import { withoutOthers } from '$lib/core/traits/reading/whose';
import { hasTag } from '$lib/core/words/tagger';
import { listed, tokensOf } from '$lib/core/words/tokens';
import { DENIALS, DENIALS_AFTER } from '$lib/core/words/vocabulary/denials';
import { isListed, type MeaningsOf } from './meanings';
import { describes, isColour, thingNamedBy, type Thing } from './things';
import { FILLERS } from './vocabulary/grammar';

export interface TextSpan {
  start: number;
  end: number;
}

export interface FindWord extends TextSpan {
  key: string;
  /** What it is said of, where that is known. */
  thing?: Thing;
  /** The word that denies this one: the "no" of "no hat". */
  deniedBy?: FindWord;
}

const fillers = new Set(listed(FILLERS));
const denials = new Set(listed(DENIALS));
const denialsAfter = new Set(listed(DENIALS_AFTER));

export const isFiller = ({ key }: FindWord): boolean => fillers.has(key);

export const isWithin = (word: TextSpan, spans: readonly TextSpan[]): boolean =>
  spans.some(({ start, end }) => word.start < end && start < word.end);

/** The words and emoji of a text. Punctuation inside a word makes no difference, but for a hyphen. */
export function wordsIn(text: string): FindWord[] {
  const words = tokensOf(text.replaceAll('-', ' ')).map(({ key, start, end }) => ({
    key: key.replace(/'(?!s$|t$)/g, ''),
    start,
    end,
  }));
  const pictures = [...text.matchAll(/\p{Extended_Pictographic}/gu)].map(({ 0: key, index }) => ({
    key,
    start: index,
    end: index + key.length,
  }));
  return [...words, ...pictures];
}

/** Each two neighbouring words as one, since people differ on "Sai Krishna" and "Saikrishna". */
export function pairsOf(words: readonly FindWord[]): FindWord[] {
  return words.flatMap(({ key, start, end }, at) => {
    const next = words[at + 1];
    return next?.start === end + 1 ? { key: key + next.key, start, end: next.end } : [];
  });
}

/** The words, with the halves of a listed word joined: "pony tail". */
export function withCompounds(words: readonly FindWord[]): FindWord[] {
  const compounds = pairsOf(words).filter(({ key }) => isListed(key));
  return words.flatMap(
    (word) =>
      compounds.find(({ start }) => start === word.start) ??
      (isWithin(word, compounds) ? [] : word),
  );
}

/** The runs of words between punctuation marks. */
function phrasesOf(words: readonly FindWord[], text: string): FindWord[][] {
  const phrases: FindWord[][] = [];
  for (const [at, word] of words.entries()) {
    const last = words[at - 1];
    if (last && /^[ -]*$/.test(text.slice(last.end, word.start))) phrases.at(-1)?.push(word);
    else phrases.push([word]);
  }
  return phrases;
}

/** Notes on each word what denies it. */
export function markDenied(words: readonly FindWord[], text: string): void {
  for (const phrase of phrasesOf(words, text)) {
    const weighty = phrase.filter((word) => !isFiller(word));
    for (const [at, word] of weighty.entries()) {
      const [before, after] = [weighty[at - 1], weighty[at + 1]];
      if (before && denials.has(before.key)) word.deniedBy = before;
      else if (after && denialsAfter.has(after.key)) word.deniedBy = after;
    }
  }
}

/** How many words may follow a describing word, up to its thing: "green waxed cotton jacket". */
const REACH = 3;

/**
 * Notes on each word what it is said of, which is the subject of its cue. A colour or a size belongs
 * first to the next thing named, and last to the thing just before it, as in "hair is grey".
 */
export function markThings(
  words: readonly FindWord[],
  text: string,
  meaningsOf: MeaningsOf,
  cue?: CueKind,
): void {
  const subject: Thing | undefined = cue && cue !== 'walk' ? { part: cue } : undefined;
  const thingOf = (word?: FindWord): Thing | undefined =>
    word && thingNamedBy(meaningsOf(word.key));

  // In "fat bald glasses", the glasses aren't fat.
  const endsDescription = (word: FindWord): boolean =>
    meaningsOf(word.key)[0]?.topic === 'look' || (isFiller(word) && word.key !== 'and');

  function thingAhead(word: FindWord, following: readonly FindWord[]): Thing | undefined {
    const end = following.findIndex(endsDescription);
    const things = following.slice(0, end < 0 ? REACH : end).map(thingOf);
    const thing = things.find(Boolean);
    // A "blonde woman" has blonde hair, and a "tall bearded man" has no tall beard.
    if (isColour(meaningsOf(word.key))) return thing?.part === 'build' ? { part: 'hair' } : thing;
    return things.findLast((one) => one?.part === 'build') ?? thing;
  }

  for (const phrase of phrasesOf(words, text)) {
    for (const [at, word] of phrase.entries()) {
      // A plait is hair, even where it was written under Clothes.
      word.thing = cue === 'clothes' && thingOf(word)?.part === 'hair' ? { part: 'hair' } : subject;
      if (!describes(meaningsOf(word.key))) continue;
      const before = phrase.slice(Math.max(at - 2, 0), at).findLast((one) => !isFiller(one));
      const behind = at === phrase.length - 1 ? thingOf(before) : undefined;
      word.thing =
        thingAhead(word, phrase.slice(at + 1, at + 1 + REACH)) ??
        subject ??
        (behind?.part === 'build' ? undefined : behind);
    }
  }
}

/**
 * Where a text tells of the past or of somebody else. That they have a wife or a dog is still true of
 * the person, so those words are left out.
 */
export function asidesIn(text: string, field?: WordsField): TextSpan[] {
  const clauses = clausesOf(text);
  const own = new Set(withoutPast(withoutOthers(clauses), field).flatMap(({ words }) => words));
  return clauses
    .flatMap(({ words }) => words)
    .filter((word) => !own.has(word) && !hasTag(word, 'relation', 'pet'));
}
