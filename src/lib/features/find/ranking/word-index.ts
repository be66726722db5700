/** Every word that is written about anybody, and which of them a typed word matches. */
import { traitStatements } from '$lib/core/traits/read-traits';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import {
  asidesIn,
  isWithin,
  markDenied,
  markThings,
  pairsOf,
  withCompounds,
  wordsIn,
  type FindWord,
} from '../words/read-words';
import {
  likenessOf,
  likenessOfCompound,
  nameTermOf,
  termOf,
  typedTermOf,
  type Term,
} from '../words/terms';
import type { Thesaurus } from '../words/thesaurus';
import { agreementOf, isColour, isSameThing, type Thing } from '../words/things';
import { describingField, type FindEntry, type FindText } from './entry';
import type { QueryWord } from './query';

/** One place where a word is written. */
interface WordMention {
  entry: FindEntry;
  source: FindText;
  word: FindWord;
  /** Whether it tells of the past or of somebody else. */
  isAside: boolean;
}

export interface WordMatch extends WordMention {
  /** How well it stands for the typed word, from 0 to 1. */
  likeness: number;
  /** The likeness, weighted by where the word is written. */
  worth: number;
}

/** Each person's matches for one typed word, the best first. */
export type WordMatches = ReadonlyMap<FindEntry, readonly WordMatch[]>;

/** The matches that agree with a typed word, and those that deny it or that it denies. */
type FoundWord = Record<'agreeing' | 'opposed', WordMatches>;

type Postings = Map<string, { term: Term; mentions: WordMention[] }>;

const WEIGHT = { name: 1.3, talk: 0.6, earlier: 0.5, aside: 0.4 } as const;

function weightOf({ source: { field, until }, isAside }: WordMention): number {
  if (field === 'name' || field === 'talk') return WEIGHT[field];
  return (until ? WEIGHT.earlier : 1) * (isAside ? WEIGHT.aside : 1);
}

/**
 * A cue's words, less those that state an absence, and with the subject that it needn't name. Under
 * Glasses, "round" is round glasses, and "none" is no word for glasses at all.
 */
function withSubject(words: FindWord[], { text, field }: FindText): FindWord[] {
  const subject = { key: field, start: 0, end: text.length };
  if (field === 'hair' || field === 'voice') return [...words, subject];
  if (field !== 'glasses' && field !== 'beard') return words;
  const statements = traitStatements(text, field);
  const absent = statements.flatMap(({ value, words }) => (value === 'none' ? words : []));
  const present = words.filter((word) => !isWithin(word, absent));
  return statements.some(({ value }) => value === field) ? [...present, subject] : present;
}

export class WordIndex {
  readonly #thesaurus: Thesaurus;
  readonly #names: Postings = new Map();
  readonly #words: Postings = new Map();
  /** The things to which each person's words give a colour. */
  readonly #coloured = new Map<FindEntry, Thing[]>();
  /**
   * The matches found so far. They are cached because all but the last words of a query are the same
   * as at the keystroke before.
   */
  readonly #found = new Map<string, FoundWord>();

  constructor(entries: readonly FindEntry[], thesaurus: Thesaurus) {
    this.#thesaurus = thesaurus;
    for (const entry of entries) {
      for (const source of entry.texts) {
        if (source.field === 'name') this.#addName(entry, source);
        else this.#addText(entry, source);
      }
    }
  }

  /** The matches for a typed word, or for its compounds with the words beside it. */
  matchesFor(word: QueryWord): FoundWord {
    const { key, isUnfinished, thing, mayBeName, deniedBy, compounds } = word;
    const joined = compounds.map((compound) => compound.key);
    const id = JSON.stringify([key, isUnfinished, thing, mayBeName, !!deniedBy, joined]);
    const found = this.#found.get(id) ?? this.#search(word);
    this.#found.set(id, found);
    return found;
  }

  /** Whether somebody's words say what colour this thing of theirs is. */
  hasColourFor(entry: FindEntry, thing: Thing): boolean {
    return this.#coloured.get(entry)?.some((own) => isSameThing(own, thing)) ?? false;
  }

  #addName(entry: FindEntry, source: FindText): void {
    const words = wordsIn(source.text);
    for (const word of [...words, ...pairsOf(words)]) {
      const posting = this.#names.get(word.key) ?? { term: nameTermOf(word.key), mentions: [] };
      posting.mentions.push({ entry, source, word, isAside: false });
      this.#names.set(word.key, posting);
    }
  }

  #addText(entry: FindEntry, source: FindText): void {
    const { text } = source;
    const field = describingField(source);
    const words = withCompounds(wordsIn(text));
    markDenied(words, text);
    markThings(
      words,
      text,
      (key) => this.#postingFor(key).term.meanings,
      field === 'note' ? undefined : field,
    );
    const asides = field ? asidesIn(text, field) : [];
    const asideWords = new Set(words.filter((word) => isWithin(word, asides)));
    for (const word of withSubject(words, source)) {
      const { term, mentions } = this.#postingFor(word.key);
      const isAside = asideWords.has(word);
      mentions.push({ entry, source, word, isAside });
      if (field && word.thing && !isAside && isColour(term.meanings))
        this.#coloured.set(entry, [...(this.#coloured.get(entry) ?? []), word.thing]);
    }
  }

  #postingFor(key: string): { term: Term; mentions: WordMention[] } {
    const posting = this.#words.get(key) ?? { term: termOf(key, this.#thesaurus), mentions: [] };
    this.#words.set(key, posting);
    return posting;
  }

  #search(typed: QueryWord): FoundWord {
    const own = typedTermOf(typed.key, this.#thesaurus);
    const compounds = typed.compounds.map(({ key }) => typedTermOf(key, this.#thesaurus));
    const matches: WordMatch[] = [];
    for (const { term, mentions } of [...this.#names.values(), ...this.#words.values()]) {
      const closeness = compounds.reduce(
        (best, compound) => Math.max(best, likenessOfCompound(compound, term)),
        likenessOf(own, term, typed.isUnfinished),
      );
      if (closeness === 0) continue;
      for (const mention of mentions) {
        const { entry, source, word, isAside } = mention;
        const agreement =
          source.field === 'name' ? Number(typed.mayBeName) : agreementOf(typed.thing, word.thing);
        const likeness = closeness * agreement;
        if (likeness > 0)
          matches.push({
            entry,
            source,
            word,
            isAside,
            likeness,
            worth: likeness * weightOf(mention),
          });
      }
    }
    matches.sort((a, b) => b.worth - a.worth);
    const agrees = ({ word }: WordMatch): boolean => !word.deniedBy === !typed.deniedBy;
    return {
      agreeing: groupedBy(matches, (match) => (agrees(match) ? [match.entry] : [])),
      opposed: groupedBy(matches, (match) => (agrees(match) ? [] : [match.entry])),
    };
  }
}
