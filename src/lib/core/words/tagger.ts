/** Tags each word of a text with the vocabulary lists that hold it. All the text rules start here. */
import { listed, tokensOf, type WordToken } from './tokens';

/** What an ending adds to its word. Gujarati writes "in", "of" and the like as endings: ઑફિસમાં. */
export type WordEnding = 'plural' | 'of' | 'in' | 'from' | 'to' | 'by';

export interface TaggedWord<Tag extends string> extends WordToken {
  /** Empty for a word in no list, which is most likely a name or a noun. */
  tags: readonly Tag[];
  /** What an unlisted word seems to end in. Many names only seem to: James, ભાવના. */
  ending?: WordEnding;
  /** The key without that ending. */
  stem: string;
}

/** A vocabulary is some lists of words, each separated by spaces and named by its tag. */
export type Vocabulary<Tag extends string> = Partial<Record<Tag, string>>;

/** The first that fits is taken, so a longer ending stands before its own tail. */
const ENDINGS: readonly [WordEnding, RegExp][] = [
  ['of', /(?<=..)(?:'s|વાળાં|વાળા|વાળી|વાળો|વાળું|નાં|નો|ની|નું|ના)$/u],
  ['plural', /(?<=..[^s])s$/u],
  ['from', /(?<=..)(?:માંથી|થી)$/u],
  ['in', /(?<=..)માં$/u],
  ['to', /(?<=..)ને$/u],
  ['by', /(?<=..)(?:એ|ે)$/u],
];

/**
 * Makes a tagger for several languages' vocabularies. An unlisted word takes the `inherited` tags of
 * its stem ("neighbours", "મંદિરમાં"), or of the last part of a compound ("grey-haired").
 */
export function taggerFor<Tag extends string>(
  vocabularies: readonly Vocabulary<Tag>[],
  inherited: readonly NoInfer<Tag>[] = [],
): (text: string) => TaggedWord<Tag>[] {
  const index = new Map<string, Tag[]>();
  for (const [tag, words] of vocabularies.flatMap(
    (one) => Object.entries(one) as [Tag, string][],
  )) {
    for (const key of listed(words)) index.set(key, [...new Set([...(index.get(key) ?? []), tag])]);
  }

  function tagged(token: WordToken): TaggedWord<Tag> {
    const { key } = token;
    const own = index.get(key);
    if (own) return { ...token, tags: own, stem: key };

    const [ending, pattern] = ENDINGS.find(([, pattern]) => pattern.test(key)) ?? [];
    const stem = pattern ? key.replace(pattern, '') : key;
    const lastPart = (word: string): string => word.slice(word.lastIndexOf('-') + 1);
    const source = index.get(stem) ?? index.get(lastPart(key)) ?? index.get(lastPart(stem)) ?? [];
    return { ...token, tags: source.filter((tag) => inherited.includes(tag)), ending, stem };
  }

  return (text) => tokensOf(text).map(tagged);
}

export function hasTag<Tag extends string>(
  word: { tags: readonly Tag[] } | undefined,
  ...tags: NoInfer<Tag>[]
): boolean {
  return tags.some((tag) => word?.tags.includes(tag));
}

export function anyHasTag<Tag extends string>(
  words: readonly { tags: readonly Tag[] }[],
  ...tags: NoInfer<Tag>[]
): boolean {
  return words.some((word) => hasTag(word, ...tags));
}

export const isUnlisted = (word: { tags: readonly string[] } | undefined): boolean =>
  word?.tags.length === 0;
