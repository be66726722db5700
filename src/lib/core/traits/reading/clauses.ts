/** A text as clauses of tagged words. */
import { hasTag, isUnlisted, taggerFor, type TaggedWord } from '$lib/core/words/tagger';
import { listed } from '$lib/core/words/tokens';
import * as people from '$lib/core/words/vocabulary/relatives';
import { respellingFor } from './spellings';
import {
  DESCRIBING,
  GENDERED,
  GRAMMAR,
  NAMING,
  SUBJECTS,
  STANDALONE,
  type TraitTag,
} from './vocabulary';

const all = (lists: object): string => Object.values(lists).join(' ');

const ROLES = {
  ...SUBJECTS,
  naming: all(NAMING),
  standalone: all(STANDALONE),
  describing: all(DESCRIBING),
  relation: `${people.RELATIVES} ${people.ACQUAINTANCES}`,
  kinsman: all(people.MALE_RELATIVES),
  kinswoman: all(people.FEMALE_RELATIVES),
  trade: people.TRADES,
  pet: people.PETS,
};

/** Where a text was written, which says what its words are about. A query is in no field. */
export type WordsField = CueField | 'note';
export type CueField = 'clothes' | 'hair' | 'glasses' | 'voice' | 'build' | 'beard' | 'walk';

export type LookTag = TraitTag | keyof (typeof ROLES & typeof GENDERED & typeof GRAMMAR);
export type LookWord = TaggedWord<LookTag>;

export interface LookClause {
  words: LookWord[];
  /** What parts it from the clause before: a full stop, a comma, or only a word such as "and". */
  after: 'stop' | 'comma' | 'word';
}

export const ADJECTIVES: LookTag[] = ['standalone', 'describing', 'quality'];
/** The words that may stand between a trait and its denial: "doesn't usually wear any glasses". */
export const LIGHT: LookTag[] = [...ADJECTIVES, 'is', 'was', 'wears', 'article', 'their', 'now'];

const VOCABULARIES = [NAMING, STANDALONE, DESCRIBING, ROLES, GENDERED, GRAMMAR];
const INHERITED = [NAMING, ROLES].flatMap(Object.keys) as LookTag[];
const tag = taggerFor<LookTag>(VOCABULARIES, INHERITED);

const PHRASES = new Set(
  listed(
    VOCABULARIES.map(all)
      .join(' ')
      .replace(/(?<!\S)[^\s-]+(?!\S)/g, ''),
  ),
);
const PHRASE_STARTS = new Set([...PHRASES].map((phrase) => phrase.split('-')[0]));
const PHRASE_LENGTHS = [4, 3, 2];

const respell = respellingFor(
  listed(all([ROLES.naming, ROLES.hair, ROLES.body])),
  listed(all([ROLES.standalone, ROLES.describing])),
);
/** The cues whose words are all about one part of somebody. */
const NARROW_CUES: (WordsField | undefined)[] = ['hair', 'beard', 'glasses', 'build'];

export const traitTagsOf = (word: LookWord): TraitTag[] =>
  word.tags.filter((tag): tag is TraitTag => tag.includes(':'));

export const isOfHair = (tag: TraitTag): boolean => tag.startsWith('hair');

export const isNoun = (word: LookWord): boolean => hasTag(word, 'naming', 'hair', 'body', 'thing');

export const isPerson = (word: LookWord | undefined): boolean =>
  hasTag(word, 'relation', 'trade', 'who:man', 'who:woman', 'age:child');

/** The first word that is a noun, or has none of the tags to pass over. */
export const nearest = (words: readonly LookWord[], ...passed: LookTag[]): LookWord | undefined =>
  words.find((word) => isNoun(word) || !hasTag(word, ...passed));

/** A word with those on each side of it in its clause, nearest first. */
export interface WordInClause {
  word: LookWord;
  before: LookWord[];
  after: LookWord[];
  /** The words of its sentence's neighbouring clauses, nearest first. */
  behind: LookWord[];
  beyond: LookWord[];
  field?: WordsField;
}

/** The longest listed phrase that starts at a word, or else that word. */
function phraseAt(words: readonly LookWord[], at: number, first: LookWord): LookWord {
  if (!PHRASE_STARTS.has(first.key)) return first;
  for (const length of PHRASE_LENGTHS) {
    const parts = words.slice(at, at + length);
    const key = parts.map((part) => part.key).join('-');
    const isUnbroken = parts.every(
      (part, nth) => part.start - (parts[nth - 1]?.end ?? part.start) < 2,
    );
    const [phrase] = isUnbroken && PHRASES.has(key) ? tag(key) : [];
    if (phrase) return { ...phrase, start: first.start, end: parts.at(-1)?.end ?? first.end };
  }
  return first;
}

/** An unlisted word, with the tags of the listed one that it is another spelling of. */
function respelt(word: LookWord, field?: WordsField): LookWord {
  const isInCue = NARROW_CUES.includes(field);
  const mayBeName = !isInCue && /^\p{Lu}/u.test(word.text);
  const key = isUnlisted(word) && !mayBeName && respell(word.key, isInCue);
  const [meant] = key ? tag(key) : [];
  return meant ? { ...word, tags: meant.tags, stem: meant.stem, ending: undefined } : word;
}

/** The words of a text. Hyphens count as spaces, so "grey-haired" reads as "grey haired" does. */
function wordsOf(text: string, field?: WordsField): LookWord[] {
  // "w/o" would part at its stroke. Its stand-in is as long, so that every word keeps its place.
  const words = tag(text.replaceAll('-', ' ').replace(/\bw\/o\b/gi, 'not'));
  const joined: LookWord[] = [];
  for (const [at, word] of words.entries()) {
    if (word.start >= (joined.at(-1)?.end ?? 0)) joined.push(phraseAt(words, at, word));
  }
  return joined.map((word) => respelt(word, field));
}

function punctuationIn(gap: string): LookClause['after'] | undefined {
  if (/[.;!?।\n]/.test(gap)) return 'stop';
  return /[,()/|+&–—]|\s-/.test(gap) ? 'comma' : undefined;
}

/** No rule looks beyond its clause and the neighbouring ones, so this cap keeps reading linear. */
const LONGEST_CLAUSE = 40;

export function clausesOf(text: string, field?: WordsField): LookClause[] {
  const words = wordsOf(text, field);
  const gapBefore = (at: number): LookClause['after'] | undefined => {
    const [last, word] = [words[at - 1], words[at]];
    return last && word ? punctuationIn(text.slice(last.end, word.start)) : 'stop';
  };
  const clauses: LookClause[] = [];
  for (const [at, word] of words.entries()) {
    const open = clauses.at(-1)?.words ?? [];
    // "Now" opens a clause in "was blonde now grey", but not in "grey now" or "doesn't now wear".
    const isTurn = hasTag(word, 'now') && !gapBefore(at + 1) && !hasTag(open.at(-1), 'denies');
    const opens =
      isTurn || hasTag(word, 'and', 'or', 'but', 'who') || open.length >= LONGEST_CLAUSE;
    const after = gapBefore(at) ?? (opens ? 'word' : undefined);
    if (after) clauses.push({ words: [word], after });
    else open.push(word);
  }
  return clauses;
}
