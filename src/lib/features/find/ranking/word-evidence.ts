/** Weighs the words of a query against what is written about somebody. */
import { LIKENESS } from '../words/terms';
import type { FindEntry } from './entry';
import { rarityOf, type Evidence } from './evidence';
import type { QueryWord } from './query';
import type { WordIndex, WordMatch, WordMatches } from './word-index';

export interface WordEvidence extends Evidence {
  word: QueryWord;
  match?: WordMatch;
}

/**
 * The bonus for neighbouring query words that match in the same text. "Swimming teacher" is better
 * met by one than by a teacher who was met at the swimming pool.
 */
const TOGETHER_BONUS = 0.4;

/** The costs of having what the query denies, and of having its thing in another colour. */
const COST = { denied: 1.5, otherColour: 0.6 } as const;

const isGood = ({ likeness, isAside }: WordMatch): boolean => likeness > LIKENESS.near && !isAside;

function rarityAmong(matches: WordMatches, people: number): number {
  const good = [...matches.values()].filter((own) => own.some(isGood)).length;
  return rarityOf(Math.max(good, matches.size / 2), people);
}

/** The best of somebody's matches for a word, and its worth with any bonus. */
function bestOf(
  matches: readonly WordMatch[],
  neighbours: (readonly WordMatch[] | undefined)[],
): { match?: WordMatch; worth: number } {
  const [best] = matches;
  const together = matches.find((match) =>
    neighbours.some((near) =>
      near?.some(({ source, word }) => source === match.source && word !== match.word),
    ),
  );
  const boosted = (together?.worth ?? 0) * (1 + TOGETHER_BONUS);
  return boosted > (best?.worth ?? 0)
    ? { match: together, worth: boosted }
    : { match: best, worth: best?.worth ?? 0 };
}

/** Makes the function that weighs each of these words for one of so many people. */
export function wordJudge(
  words: readonly QueryWord[],
  index: WordIndex,
  people: number,
): (entry: FindEntry) => WordEvidence[] {
  const found = words.map((word) => {
    const { agreeing, opposed } = index.matchesFor(word);
    // Most people lack any one thing, however few have that written down.
    return {
      word,
      agreeing,
      opposed,
      rarity: word.deniedBy ? rarityOf(people / 2, people) : rarityAmong(agreeing, people),
    };
  });

  function costOfMissing(word: QueryWord, entry: FindEntry, opposed: WordMatches): number {
    if (word.deniedBy) return opposed.get(entry)?.some(isGood) ? COST.denied : 0;
    const { thing, isColour, kinds } = word;
    return thing && isColour && kinds.length === 0 && index.hasColourFor(entry, thing)
      ? COST.otherColour
      : 0;
  }

  return (entry) => {
    const own = found.map(({ agreeing }) => agreeing.get(entry) ?? []);
    return found.map(({ word, opposed, rarity }, at) => {
      const { match, worth } = bestOf(own[at] ?? [], [own[at - 1], own[at + 1]]);
      const isMissing = !match || match.likeness < LIKENESS.near;
      const cost = isMissing ? costOfMissing(word, entry, opposed) : 0;
      const met = match ? (isGood(match) ? 1 : Math.min(match.worth, LIKENESS.near)) : 0;
      // What somebody lacks is seldom written down, so a denied word is asked only of those who have it.
      const asked = word.deniedBy && !match && cost === 0 ? 0 : 1;
      return { word, match, gain: worth * rarity, cost, asked, met, contradicts: cost > 0 };
    });
  };
}
