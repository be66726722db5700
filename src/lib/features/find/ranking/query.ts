/** Reads what a query asks for: some traits, and some words. */
import type { TraitKind, Traits } from '$lib/core/traits/traits';
import { listed } from '$lib/core/words/tokens';
import { RELATIVES } from '$lib/core/words/vocabulary/relatives';
import type { MeaningsOf } from '../words/meanings';
import {
  isFiller,
  isWithin,
  markDenied,
  markThings,
  pairsOf,
  withCompounds,
  wordsIn,
  type FindWord,
} from '../words/read-words';
import { likelyMeaningsOf } from '../words/terms';
import type { Thesaurus } from '../words/thesaurus';
import { isColour, type Thing } from '../words/things';
import { traitsAskedBy } from './asked-traits';
import { presumedFrom } from './presumed';

export interface QueryWord extends FindWord {
  /** The traits that it helps to state. */
  kinds: TraitKind[];
  /** It, joined to each of its neighbours. */
  compounds: FindWord[];
  /** It may be, unless it describes something: "green jacket" isn't about Sam Green. */
  mayBeName: boolean;
  isColour: boolean;
  isUnfinished: boolean;
}

export interface FindQuery {
  words: QueryWord[];
  traits: Traits;
  presumed: Traits;
}

/**
 * The most characters and words of a query that count. Nobody types more, and a pasted page mustn't
 * freeze the list.
 */
const MOST = { characters: 400, words: 20 } as const;

/** The words that count: all but fillers and denials, unless there are no others. */
function weightyAmong(words: readonly FindWord[]): FindWord[] {
  const denials = new Set(words.map(({ deniedBy }) => deniedBy));
  const weighty = words.filter((word) => !isFiller(word) && !denials.has(word));
  return (weighty.length > 0 ? weighty : words).slice(0, MOST.words);
}

const RELATIVE = new Set(listed(RELATIVES));

/** The part of somebody that a trait is about. */
function thingOf(kind: TraitKind | undefined): Thing | undefined {
  if (kind === 'height' || kind === 'build') return { part: 'build' };
  return kind?.startsWith('hair') ? { part: 'hair' } : undefined;
}

export function readQuery(whole: string, thesaurus: Thesaurus): FindQuery {
  const text = whole.slice(0, MOST.characters);
  const typed = withCompounds(wordsIn(text));
  const meaningsOf: MeaningsOf = (key) => likelyMeaningsOf(key, thesaurus);
  markThings(typed, text, meaningsOf);
  markDenied(typed, text);
  // Only a listed word is denied, since "Bina Shah" is a name.
  for (const word of typed) if (meaningsOf(word.key).length === 0) delete word.deniedBy;

  const { traits, statements } = traitsAskedBy(text, typed, meaningsOf);
  const pairs = pairsOf(typed);
  // In "dark green", only the second word is the colour.
  const isShade = ({ end }: FindWord): boolean =>
    typed.some(({ key, start }) => start === end + 1 && isColour(meaningsOf(key)));
  const words = weightyAmong(typed).flatMap((word) => {
    const meanings = meaningsOf(word.key);
    // "Uncle" says more than that he is a man, and so counts by itself too.
    const stated = statements.filter(
      ({ kind, words }) => isWithin(word, words) && !(kind === 'who' && RELATIVE.has(word.key)),
    );
    const isHair = meanings.some(({ sort }) => sort === 'hair' || sort === 'head');
    // "Clean-shaven", and the "hair" of "grey hair", add nothing to their trait.
    if (stated.some(({ value }) => value === 'none' || isHair)) return [];
    return {
      ...word,
      thing: thingOf(stated[0]?.kind) ?? word.thing,
      mayBeName: !word.thing,
      kinds: stated.map(({ kind }) => kind),
      compounds: pairs.filter((pair) => isWithin(word, [pair])),
      isColour: isColour(meanings) && !isShade(word),
      isUnfinished: word.end === whole.length,
    };
  });
  return { words, traits, presumed: presumedFrom(traits, [text]) };
}
