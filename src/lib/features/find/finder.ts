/** Ranks people by whatever the user noticed of them. */
import { listTraits, withTaps, type TappedTraits, type Traits } from '$lib/core/traits/traits';
import type { FindEntry } from './ranking/entry';
import { byRank, coverageOf, fits } from './ranking/evidence';
import { excerptsOf, type Excerpt } from './ranking/excerpts';
import { readQuery } from './ranking/query';
import { traitJudge, type TraitJudge } from './ranking/trait-evidence';
import { weigher } from './ranking/weigh';
import { wordJudge } from './ranking/word-evidence';
import { WordIndex } from './ranking/word-index';
import type { Thesaurus } from './words/thesaurus';

export type { Excerpt };

export interface FindHit<Item> {
  item: Item;
  isDraft: boolean;
  /** Whether they match about all that was asked, and contradict none of it. */
  fits: boolean;
  /** The share of the words and traits asked for that they match. */
  coverage: number;
  excerpts: () => Excerpt[];
}

/** The threshold for a hit, as a share of the greatest gain that anybody has from the typed words. */
const LEAST_SHARE = 1 / 3;

export class Finder<Item> {
  readonly #entries: readonly FindEntry<Item>[];
  readonly #thesaurus: Thesaurus;
  readonly #index: WordIndex;
  readonly #judgeTrait: TraitJudge;

  constructor(entries: readonly FindEntry<Item>[], thesaurus: Thesaurus) {
    this.#entries = entries;
    this.#thesaurus = thesaurus;
    this.#index = new WordIndex(entries, thesaurus);
    this.#judgeTrait = traitJudge(entries);
  }

  /** The traits that Find reads from a query. */
  traitsIn(text: string): Traits {
    return readQuery(text, this.#thesaurus).traits;
  }

  /**
   * Returns the hits, the best first. The typed words decide who is listed, and taps only change the
   * order, since looks change. Where the words find nobody, taps put everybody in order.
   */
  find(text: string, tapped: TappedTraits = {}): FindHit<Item>[] {
    const query = readQuery(text, this.#thesaurus);
    const wanted = withTaps(query.traits, tapped);
    const isTapped = Object.keys(tapped).length > 0;
    const judgeWords = wordJudge(query.words, this.#index, this.#entries.length);
    const weighTyped = weigher(query, query.traits, this.#judgeTrait);
    const weighWanted = weigher(query, wanted, this.#judgeTrait);

    const all = this.#entries.map((entry) => {
      const words = judgeWords(entry);
      return { entry, words, typed: weighTyped(entry, words) };
    });
    const most = Math.max(0, ...all.map(({ typed }) => typed.gain));
    if (most === 0 && listTraits(tapped).length === 0) return [];

    return all
      .filter(({ typed }) => typed.gain >= LEAST_SHARE * most)
      .map(({ entry, words, typed }) => ({
        entry,
        words,
        evidence: isTapped ? weighWanted(entry, words) : typed,
      }))
      .sort((a, b) => byRank(a.evidence, b.evidence))
      .map(({ entry, words, evidence }) => ({
        item: entry.item,
        isDraft: entry.isDraft,
        fits: fits(evidence),
        coverage: coverageOf(evidence),
        excerpts: () =>
          excerptsOf(
            entry,
            words.flatMap(({ match }) => match ?? []),
            wanted,
          ),
      }));
  }
}
