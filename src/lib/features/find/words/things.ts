/** Which thing a colour or a size belongs to, so that red glasses aren't taken for red hair. */
import type { CueKind } from '$lib/core/people/details';
import type { WordMeaning, WordTopic } from './meanings';

export interface Thing {
  /** A part of somebody. What is in no list may be clothes. */
  part: Exclude<CueKind, 'walk'>;
  /** The sort of clothes, where it is known. */
  sort?: string;
}

const PART_BY_TOPIC: Partial<Record<WordTopic, Thing['part']>> = {
  clothes: 'clothes',
  hair: 'hair',
  glasses: 'glasses',
  beard: 'beard',
  voice: 'voice',
  man: 'build',
  woman: 'build',
};

/** The thing that a word names, if it names one. */
export function thingNamedBy(meanings: readonly WordMeaning[]): Thing | undefined {
  const [meaning] = meanings;
  const part = meaning && PART_BY_TOPIC[meaning.topic];
  if (!part) return undefined;
  return part === 'clothes' ? { part, sort: meaning.sort } : { part };
}

export const isColour = (meanings: readonly WordMeaning[]): boolean =>
  meanings.some(({ topic }) => topic === 'colour');

export const describes = (meanings: readonly WordMeaning[]): boolean =>
  isColour(meanings) || meanings[0]?.topic === 'quality';

export const isSameThing = (one: Thing, other: Thing): boolean =>
  one.part === other.part && one.sort === other.sort;

/** The weights of a describing word that is said of some other clothes, or of clothes in no list. */
const OTHER_CLOTHES = 0.4;
const UNKNOWN_CLOTHES = 0.8;

/** The weight of a match between two describing words, given what each describes. */
export function agreementOf(one: Thing | undefined, other: Thing | undefined): number {
  if (!one || !other || isSameThing(one, other)) return 1;
  if (one.part !== other.part) return 0;
  return one.sort && other.sort ? OTHER_CLOTHES : UNKNOWN_CLOTHES;
}
