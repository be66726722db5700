/** Looks a word up in Find's own vocabulary, by its spelling, its stem or its sound. */
import { isIndic, soundKey, soundsSame } from '$lib/core/words/sounds';
import { listed } from '$lib/core/words/tokens';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import { SUFFIXES } from './vocabulary/grammar';
import { LIFE, MEN, WOMEN } from './vocabulary/life';
import { CLOTHES, COLOURS, OTHER_LOOKS, PARTS, QUALITIES } from './vocabulary/looks';

const TOPICS = {
  colour: COLOURS,
  quality: QUALITIES,
  clothes: CLOTHES,
  ...PARTS,
  look: OTHER_LOOKS,
  man: MEN,
  woman: WOMEN,
  life: LIFE,
};
export type WordTopic = keyof typeof TOPICS;

/** One group of synonyms. All its words share the one object. */
export interface WordMeaning {
  topic: WordTopic;
  /** The first word of the group's line, which names the sort of thing. */
  sort: string;
  /** The first word of the group. */
  english: string;
}

export type MeaningsOf = (key: string) => readonly WordMeaning[];

const SHORTEST_STEM = { latin: 3, indic: 2 } as const;
const suffixes = listed(SUFFIXES);

function withoutSuffix(word: string): string {
  const shortest = SHORTEST_STEM[isIndic(word) ? 'indic' : 'latin'];
  const suffix = suffixes.find((one) => word.endsWith(one) && word.length - one.length >= shortest);
  return suffix ? word.slice(0, -suffix.length) : word;
}

export const stemOf = (key: string): string => withoutSuffix(withoutSuffix(key));

interface ListedWord {
  key: string;
  meaning: WordMeaning;
}

function wordsOnLine(line: string, topic: WordTopic): ListedWord[] {
  const groups = line.split('|').map(listed);
  return groups.flatMap((keys) => {
    const meaning = { topic, sort: groups[0]?.[0] ?? '', english: keys[0] ?? '' };
    return keys.map((key) => ({ key, meaning }));
  });
}

export const LISTED_WORDS: readonly ListedWord[] = Object.entries(TOPICS).flatMap(
  ([topic, lines]) => lines.split('\n').flatMap((line) => wordsOnLine(line, topic as WordTopic)),
);
const byKey = groupedBy(LISTED_WORDS, ({ key }) => [key]);
const byStem = groupedBy(LISTED_WORDS, ({ key }) => [stemOf(key)]);
const bySound = groupedBy(LISTED_WORDS, ({ key }) => (isIndic(key) ? [soundKey(key)] : []));

export const isListed = (key: string): boolean => byKey.has(key);

export const meaningsOf = (key: string): WordMeaning[] =>
  (byKey.get(key) ?? byStem.get(stemOf(key)) ?? []).map(({ meaning }) => meaning);

/**
 * The meanings of the Hindi and Gujarati words that one in Latin letters spells: "laal", "topi". Its
 * last vowel changes with gender and number, so each is tried.
 */
export function meaningsBySound(key: string): WordMeaning[] {
  const forms = new Set([key, ...['a', 'o', 'i'].map((vowel) => key.replace(/[aeiou]+$/, vowel))]);
  const words = [...forms].flatMap(
    (form) => bySound.get(soundKey(form))?.filter((word) => soundsSame(form, word.key)) ?? [],
  );
  return [...new Set(words.map(({ meaning }) => meaning))];
}
