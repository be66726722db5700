/**
 * Cuts Find's English thesaurus out of WordNet: the everyday words in their usual senses, with what
 * each is a kind of, and the words that are derived from each other.
 * `features/find/words/thesaurus.ts` reads the result, and describes its form.
 */
import { readFileSync } from 'node:fs';
import { groupedBy } from '../../src/lib/platform/collections/grouped-by';
import type { Asset } from './asset';
import { readSenses, readSynsets, WORDNET_FOLDER, type Sense, type Synset } from './wordnet';

/** The lexicographer files of the things by which people are remembered. */
const SUBJECTS = {
  adjectives: 0,
  pertainyms: 1,
  acts: 4,
  animals: 5,
  artifacts: 6,
  body: 8,
  studies: 9,
  communication: 10,
  events: 11,
  food: 13,
  groups: 14,
  places: 15,
  people: 18,
  plants: 20,
  states: 26,
  bodyVerbs: 29,
  speechVerbs: 32,
  sportVerbs: 33,
  makingVerbs: 36,
  motionVerbs: 38,
};
/** In these, a word is worth keeping even if the tagged texts never use it: "pug", "oboe". */
const CONCRETE = [
  SUBJECTS.animals,
  SUBJECTS.artifacts,
  SUBJECTS.food,
  SUBJECTS.plants,
  SUBJECTS.people,
];

/** A sense is usual if the word's commonest is at most this many times as common. */
const MOST_TIMES_RARER = 4;
/** Of the senses that the tagged texts lack, only a word's first few can be usual. */
const LAST_UNTAGGED_SENSE = 2;
/** How often WordNet's own definitions must use a word that the tagged texts lack. */
const LEAST_USES = { concrete: 1, other: 3 };

const KIND_OF = '@';
const INSTANCE_OF = '@i';
const PART_OF = '#p';
const SIMILAR_TO = '&';
const BELONGS_TO = ['#m', '\\'];
const DERIVED = ['+', '\\'];

type Synsets = ReadonlyMap<string, Synset>;

/** Find compares words without case, and joins the two halves of a compound. */
const keyOf = (word: string): string => word.toLowerCase().replace(/[_-]/, '');

const pointedAt = ({ pointers }: Synset, symbol: string): string[] =>
  pointers.filter((pointer) => pointer.symbol === symbol).map(({ to }) => to);

function usualSenses(senses: readonly Sense[]): Sense[] {
  return [...groupedBy(senses, ({ word }) => [word]).values()].flatMap((own) => {
    const most = Math.max(...own.map(({ count }) => count));
    return own.filter(
      ({ rank, count }) =>
        (rank <= LAST_UNTAGGED_SENSE || count > 0) && (count + 1) * MOST_TIMES_RARER > most,
    );
  });
}

function usesInGlosses(synsets: Synsets): Map<string, number> {
  const uses = new Map<string, number>();
  const count = (word: string): unknown => uses.set(word, (uses.get(word) ?? 0) + 1);
  for (const { gloss } of synsets.values()) {
    const words = gloss.toLowerCase().match(/[a-z]+/g) ?? [];
    for (const word of words) count(word.replace(/s$/, ''));
  }
  return uses;
}

/** The everyday words of each synset that has any. Of proper names, only places are kept. */
function everydayWords(synsets: Synsets): Map<string, string[]> {
  const uses = usesInGlosses(synsets);
  const subjects = new Set(Object.values(SUBJECTS));
  const kept = usualSenses(readSenses()).filter(({ word, synset: id, count }) => {
    const synset = synsets.get(id);
    if (!synset || !subjects.has(synset.subject) || !/^[a-z]{3,}$/.test(keyOf(word))) return false;
    const isName = pointedAt(synset, INSTANCE_OF).length > 0;
    if (isName && synset.subject !== SUBJECTS.places) return false;
    const least = LEAST_USES[CONCRETE.includes(synset.subject) ? 'concrete' : 'other'];
    return count > 0 || (uses.get(word.replace(/s$/, '')) ?? 0) >= least;
  });
  const bySynset = groupedBy(kept, ({ synset }) => [synset]);
  return new Map(
    [...bySynset].map(([id, own]) => [id, [...new Set(own.map(({ word }) => keyOf(word)))]]),
  );
}

/** What a noun is a kind of, where a place lies, or the plain adjective that another is a shade of. */
function parentOf(synset: Synset, synsets: Synsets): Synset | undefined {
  const isPlace = pointedAt(synset, INSTANCE_OF).length > 0;
  const symbol = synset.isSatellite ? SIMILAR_TO : isPlace ? PART_OF : KIND_OF;
  const parents = pointedAt(synset, symbol).flatMap((id) => synsets.get(id) ?? []);
  // The most general nouns, such as "person" and "object", have a file of their own, and so end here.
  return parents.find(({ subject }) => subject === synset.subject);
}

/** Each synset on a line, indented under the nearest one above it that has everyday words. */
function outline(synsets: Synsets, words: ReadonlyMap<string, string[]>): string[] {
  const children = groupedBy([...synsets.values()], (synset) => [parentOf(synset, synsets)]);
  function linesUnder(parent: Synset | undefined, depth: number): string[] {
    return (children.get(parent) ?? []).flatMap((synset) => {
      const own = words.get(synset.id);
      if (!own) return linesUnder(synset, depth);
      const below = linesUnder(synset, depth + 1);
      const isAlone = depth === 0 && own.length === 1 && below.length === 0;
      return isAlone ? [] : ['\t'.repeat(depth) + own.join(' '), ...below];
    });
  }
  return linesUnder(undefined, 0);
}

/** Each word, followed by those later in the alphabet that share its root. */
function families(synsets: Synsets, words: ReadonlyMap<string, string[]>): string[] {
  const pairs = [...synsets.values()].flatMap((synset) =>
    synset.pointers.flatMap(({ symbol, to, words: ends }) => {
      if (!ends || !DERIVED.includes(symbol)) return [];
      const one = keyOf(synset.words[ends[0]] ?? '');
      const other = keyOf(synsets.get(to)?.words[ends[1]] ?? '');
      const areKept = words.get(synset.id)?.includes(one) && words.get(to)?.includes(other);
      return areKept && one !== other ? [[one, other].sort()] : [];
    }),
  );
  const byFirst = groupedBy(pairs, ([first]) => [first]);
  return [...byFirst.values()].map((own) => [...new Set(own.flat())].join(' ')).sort();
}

/** Each place, followed by the words for its people, however rare: an accent is a good cue. */
function natives(synsets: Synsets): string[] {
  return [...synsets.values()].flatMap((synset) => {
    if (![SUBJECTS.people, SUBJECTS.pertainyms].includes(synset.subject)) return [];
    const place = BELONGS_TO.flatMap((symbol) => pointedAt(synset, symbol))
      .map((id) => synsets.get(id))
      .find((other) => other?.subject === SUBJECTS.places);
    const names = [place?.words[0] ?? '', ...synset.words]
      .filter((word) => /^[A-Z][a-z]{2,}$/.test(word))
      .map(keyOf);
    return place && names.length > 1 ? [...new Set(names)].join(' ') : [];
  });
}

function make(): string {
  const synsets = readSynsets();
  const words = everydayWords(synsets);
  const related = new Set([...families(synsets, words), ...natives(synsets)]);
  return [outline(synsets, words), [...related]].map((lines) => lines.join('\n')).join('\n\n');
}

export const thesaurus: Asset = {
  name: 'thesaurus.txt',
  inputs: [
    `${WORDNET_FOLDER}/package.json`,
    'scripts/assets/wordnet.ts',
    'scripts/assets/thesaurus.ts',
  ].map((file) => readFileSync(file)),
  make,
};
