/** Ranks people by whatever the user noticed of them. */
import { CUE_KINDS, type Details } from '$lib/core/people/details';
import { likeness } from '$lib/core/traits/compare';
import { traitsInText } from '$lib/core/traits/read-traits';
import { listTraits, withTaps, type TappedTraits, type Traits } from '$lib/core/traits/traits';
import { listed, tokensOf } from '$lib/core/words/tokens';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import {
  isListed,
  isSameSort,
  LIKENESS,
  likenessOf,
  termOf,
  typedTermOf,
  type Term,
} from './terms';
import { DENIALS, FILLERS, IMPLIED_BY_CUE } from './vocabulary';

/** One of the things written about somebody. */
export interface FindText {
  text: string;
  /** The weight by which a match in this text is multiplied. */
  weight: number;
  /** A word that the text implies without containing it, such as "beard" for that cue. */
  implies?: string;
}

export interface FindEntry<Item> {
  item: Item;
  isDraft?: boolean;
  texts: readonly FindText[];
  traits?: Traits;
}

export interface Excerpt {
  text: string;
  /** Where the words that matched start and end. */
  marks: [start: number, end: number][];
}

export interface FindHit<Item> {
  item: Item;
  isDraft: boolean;
  /** Whether they match about all that was asked, and contradict none of it. */
  fits: boolean;
  /** The share of the query's words and tapped traits that match. */
  coverage: number;
  excerpts: () => Excerpt[];
}

export const TEXT_WEIGHT = { name: 1.3, cue: 1, conversation: 0.6 } as const;

/**
 * The bonus for neighbouring query words that match in the same text. "Green jacket" is better met
 * by a green jacket than by green boots and a red jacket.
 */
const TOGETHER_BONUS = 0.5;
/** The threshold for a hit, as a share of the best score. */
const LEAST_SHARE = 0.4;
/**
 * The most words of a query that count. Nobody types more, and a pasted page mustn't freeze the
 * list.
 */
const MOST_QUERY_WORDS = 20;

/** The least coverage of somebody who fits. */
const FITTING_COVERAGE = 0.75;

const fillers = new Set(listed(FILLERS));
const denials = new Set(listed(DENIALS));

interface Word {
  key: string;
  start: number;
  end: number;
}

/**
 * Splits a text into the words that Find compares. Punctuation inside a word makes no difference,
 * and "pony tail" is also "ponytail".
 */
function wordsIn(text: string): Word[] {
  const words = tokensOf(text).flatMap(({ key, start, end }, at, all) => {
    if (denials.has(key) || denials.has(all[at - 1]?.key ?? '')) return [];
    const parts = key.replace(/'(?!s$)/g, '').split('-');
    const joined = [parts.join(''), key + (all[at + 1]?.key ?? '')].filter(
      (one) => one !== key && isListed(one),
    );
    return [...parts, ...joined].map((part) => ({ key: part, start, end }));
  });
  const pictures = [...text.matchAll(/\p{Extended_Pictographic}/gu)].map(({ 0: key, index }) => ({
    key,
    start: index,
    end: index + key.length,
  }));
  return [...words, ...pictures];
}

/**
 * Adds the word that a cue implies, unless the cue has one of that sort already. Under Beard,
 * "grey" is a beard, and "moustache" isn't.
 */
function withImplied(words: Word[], implied: string | undefined): Word[] {
  if (!implied || words.length === 0 || words.some(({ key }) => isSameSort(key, implied)))
    return words;
  return [...words, { key: implied, start: 0, end: 0 }];
}

export function textsOf(
  { name, note, whereMet, cues }: Omit<Details, 'line' | 'isChild'>,
  more: readonly string[],
): FindText[] {
  const { name: nameWeight, cue } = TEXT_WEIGHT;
  return [
    { text: name, weight: nameWeight },
    ...CUE_KINDS.map((kind) => ({ text: cues[kind], weight: cue, implies: IMPLIED_BY_CUE[kind] })),
    ...[note, whereMet, ...more].map((text) => ({ text, weight: cue })),
  ].filter(({ text }) => text);
}

interface Mention<Item> extends Pick<Word, 'start' | 'end'> {
  entry: FindEntry<Item>;
  source: FindText;
}

type Match<Item> = Mention<Item> & { worth: number };

export class Finder<Item> {
  readonly #entries: readonly FindEntry<Item>[];
  readonly #terms = new Map<string, { term: Term; mentions: Mention<Item>[] }>();
  /**
   * The matches found so far, by query word. They are cached because all but the last word of a
   * query are the same as at the keystroke before.
   */
  readonly #matches = new Map<string, Map<FindEntry<Item>, Match<Item>[]>>();

  constructor(entries: readonly FindEntry<Item>[]) {
    this.#entries = entries;
    for (const entry of entries) {
      for (const source of entry.texts) {
        for (const { key, start, end } of withImplied(wordsIn(source.text), source.implies)) {
          const known = this.#terms.get(key) ?? { term: termOf(key), mentions: [] };
          known.mentions.push({ entry, source, start, end });
          this.#terms.set(key, known);
        }
      }
    }
  }

  /** Returns the hits for a query, the best first. */
  find(query: string, tapped: TappedTraits = {}): FindHit<Item>[] {
    const typed = wordsIn(query).slice(0, MOST_QUERY_WORDS);
    const meaningful = typed.filter(({ key }) => !fillers.has(key));
    const words = meaningful.length > 0 ? meaningful : typed;
    const found = words.map(({ key, end }) => this.#matchesFor(key, end === query.length));
    // A rare match says more: rarity = ln(1 + entries / max(good matches, all matches / 2, 1)).
    const rarities = found.map((matches) => {
      const good = [...matches.values()].filter(
        ([best]) => best && best.worth > LIKENESS.near,
      ).length;
      return Math.log(1 + this.#entries.length / Math.max(good, matches.size / 2, 1));
    });

    const matched = new Set(found.flatMap((matches) => [...matches.keys()]));
    const taps = listTraits(tapped);
    const wanted = withTaps(traitsInText(query), tapped);
    const scored = [...(matched.size === 0 && taps.length > 0 ? this.#entries : matched)].map(
      (entry) => {
        const own = found.map((matches) => matches.get(entry) ?? []);
        const chosen = own.map((matches, at) =>
          bestOf(
            matches,
            [own[at - 1], own[at + 1]].flatMap((near) => near ?? []),
          ),
        );
        return {
          entry,
          chosen,
          score: chosen.reduce(
            (sum, match, at) => sum + (match?.worth ?? 0) * (rarities[at] ?? 0),
            0,
          ),
        };
      },
    );
    scored.sort((a, b) => b.score - a.score);
    return scored
      .filter(({ score }) => score >= LEAST_SHARE * (scored[0]?.score ?? 0))
      .map((hit) => ({ ...hit, score: hit.score + likeness(wanted, hit.entry.traits ?? {}) }))
      .sort((a, b) => b.score - a.score)
      .map(({ entry, chosen }) => {
        const matches = chosen.filter((match) => match !== undefined);
        const traits = entry.traits ?? {};
        const shared = taps.filter(({ kind, value }) => traits[kind] === value);
        const coverage = (matches.length + shared.length) / (words.length + taps.length);
        const clashes = listTraits(wanted).some(
          ({ kind, value }) => (traits[kind] ?? value) !== value,
        );
        return {
          item: entry.item,
          isDraft: entry.isDraft ?? false,
          fits: coverage >= FITTING_COVERAGE && !clashes,
          coverage,
          excerpts: () => excerptsOf(matches),
        };
      });
  }

  /** Returns each entry's matches for one query word, the best first. */
  #matchesFor(key: string, isUnfinished: boolean): Map<FindEntry<Item>, Match<Item>[]> {
    const known = this.#matches.get(`${key} ${isUnfinished}`);
    if (known) return known;
    const typed = typedTermOf(key);
    const matches: Match<Item>[] = [];
    for (const { term, mentions } of this.#terms.values()) {
      const likeness = likenessOf(typed, term, isUnfinished);
      if (likeness > 0)
        for (const mention of mentions)
          matches.push({ ...mention, worth: likeness * mention.source.weight });
    }
    const byEntry = groupedBy(
      matches.sort((a, b) => b.worth - a.worth),
      ({ entry }) => [entry],
    );
    this.#matches.set(`${key} ${isUnfinished}`, byEntry);
    return byEntry;
  }
}

function bestOf<Item>(
  matches: readonly Match<Item>[],
  neighbours: readonly Match<Item>[],
): Match<Item> | undefined {
  const [best] = matches;
  const together = matches.find((match) =>
    neighbours.some(({ source, start }) => source === match.source && start !== match.start),
  );
  const boosted = together && { ...together, worth: together.worth * (1 + TOGETHER_BONUS) };
  return boosted && best && boosted.worth > best.worth ? boosted : best;
}

function excerptsOf<Item>(matches: readonly Match<Item>[]): Excerpt[] {
  return [...groupedBy(matches, ({ source }) => [source])].map(([{ text }, found]) => ({
    text,
    marks: [...new Map(found.map(({ start, end }) => [start, end || text.length]))].sort(
      ([a], [b]) => a - b,
    ),
  }));
}
