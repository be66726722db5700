/**
 * English words that stand for each other, cut from WordNet by `scripts/assets/thesaurus.ts`.
 *
 * Its text has two parts, with an empty line between. In the first, each line holds synonyms, and is
 * indented under what they are a kind of. In the second, each line holds a word and then others of
 * the same root, or a place and then the words for its people.
 */
import { groupedBy } from '$lib/platform/collections/grouped-by';

interface Concept {
  words: string[];
  broader?: Concept;
  narrower: Concept[];
}

/** How well a word stands for another that is related to it in each way. */
const CLOSENESS = {
  synonym: 0.8,
  derived: 0.8,
  narrower: 0.7,
  /** Derived from a narrower word, as a town's people are from a country's town. */
  remote: 0.55,
  broader: 0.5,
  sibling: 0.3,
} as const;

/** How many levels down a general word reaches. "Dog" finds "pug". */
const DEEPEST = 3;
/** A concept with more kinds than this is too general for them to stand for it, or for each other. */
const MOST_SIBLINGS = 12;

/** English endings, each with what it may have replaced. A doubled letter is tried both ways. */
const INFLECTIONS: [RegExp, string][] = [
  [/(?:'s|s|ed|ing|ly)$/, ''],
  [/es$/, ''],
  [/(?:ed|ing)$/, 'e'],
  [/ie[sd]$/, 'y'],
  [/(.)\1(?:ed|ing)$/, '$1'],
];

function conceptsIn(outline: string): Concept[] {
  const path: Concept[] = [];
  return outline.split('\n').map((line) => {
    const depth = line.lastIndexOf('\t') + 1;
    const concept = { words: line.slice(depth).split(' '), broader: path[depth - 1], narrower: [] };
    concept.broader?.narrower.push(concept);
    path[depth] = concept;
    return concept;
  });
}

function kindsOf(concept: Concept, levels = DEEPEST): Concept[] {
  return levels > 0 ? concept.narrower.flatMap((kind) => [kind, ...kindsOf(kind, levels - 1)]) : [];
}

export class Thesaurus {
  readonly #concepts: Map<string, Concept[]>;
  readonly #families: Map<string, string[][]>;

  /** With no text, it knows no words. */
  constructor(text = '') {
    const [outline = '', families = ''] = text.split('\n\n');
    this.#concepts = groupedBy(conceptsIn(outline), ({ words }) => words);
    this.#families = groupedBy(
      families.split('\n').map((line) => line.split(' ')),
      (words) => words,
    );
  }

  /** The dictionary words of which this one may be a form. There are none if it isn't English. */
  headwordsOf(key: string): string[] {
    const forms = new Set([key, ...INFLECTIONS.map(([ending, was]) => key.replace(ending, was))]);
    return [...forms].filter((form) => this.#concepts.has(form) || this.#families.has(form));
  }

  /** The words that may stand for any of these headwords, each with how well it does. */
  relativesOf(headwords: readonly string[]): Map<string, number> {
    const relatives = new Map<string, number>();
    const add = (concepts: readonly Pick<Concept, 'words'>[], closeness: number): void => {
      for (const word of concepts.flatMap(({ words }) => words))
        relatives.set(word, Math.max(closeness, relatives.get(word) ?? 0));
    };
    const own = this.#conceptsOf(headwords);
    const synonyms = [...headwords, ...own.flatMap(({ words }) => words)];
    const derived = this.#derivedFrom(headwords);
    const kinds = [...own, ...this.#conceptsOf(derived)].flatMap((concept) => kindsOf(concept));
    const broader = own.flatMap((concept) => concept.broader ?? []);

    add([{ words: synonyms }], CLOSENESS.synonym);
    add([{ words: derived }], CLOSENESS.derived);
    add([{ words: this.#derivedFrom(synonyms) }, ...kinds], CLOSENESS.narrower);
    add([{ words: this.#derivedFrom(kinds.flatMap(({ words }) => words)) }], CLOSENESS.remote);
    add(broader, CLOSENESS.broader);
    for (const { narrower } of broader)
      if (narrower.length <= MOST_SIBLINGS) add(narrower, CLOSENESS.sibling);
    return relatives;
  }

  #conceptsOf(words: readonly string[]): Concept[] {
    return words.flatMap((word) => this.#concepts.get(word) ?? []);
  }

  #derivedFrom(words: readonly string[]): string[] {
    return words.flatMap((word) => this.#families.get(word) ?? []).flat();
  }
}

/** Fetches the thesaurus, which is a script of its own so that Find needn't wait for it. */
export async function loadThesaurus(): Promise<Thesaurus> {
  return new Thesaurus((await import('$lib/generated/thesaurus.txt?raw')).default);
}
