/** A text as clauses of tagged words. */
import { hasTag, taggerFor, type TaggedWord } from '$lib/core/words/tagger';
import { listed } from '$lib/core/words/tokens';
import * as people from '$lib/core/words/vocabulary/relatives';
import { DESCRIBING, GRAMMAR, NAMING, SUBJECTS, TELLING, type TraitTag } from './vocabulary';

const all = (lists: object): string => Object.values(lists).join(' ');

const ROLES = {
  ...SUBJECTS,
  naming: all(NAMING),
  telling: all(TELLING),
  describing: all(DESCRIBING),
  relation: `${people.RELATIVES} ${people.ACQUAINTANCES}`,
  kinsman: all(people.MALE_RELATIVES),
  kinswoman: all(people.FEMALE_RELATIVES),
  trade: people.TRADES,
  pet: people.PETS,
};

export type LookTag = TraitTag | keyof typeof ROLES | keyof typeof GRAMMAR;
export type LookWord = TaggedWord<LookTag>;

export interface LookClause {
  words: LookWord[];
  /** What parts it from the clause before: a full stop, a comma, or only a word such as "and". */
  after: 'stop' | 'comma' | 'word';
}

const VOCABULARIES = [NAMING, TELLING, DESCRIBING, ROLES, GRAMMAR];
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

/** The words of a text. Hyphens count as spaces, so "grey-haired" reads as "grey haired" does. */
function wordsOf(text: string): LookWord[] {
  const words = tag(text.replaceAll('-', ' '));
  const joined: LookWord[] = [];
  for (const [at, word] of words.entries()) {
    if (word.start >= (joined.at(-1)?.end ?? 0)) joined.push(phraseAt(words, at, word));
  }
  return joined;
}

function punctuationIn(gap: string): LookClause['after'] | undefined {
  if (/[.;!?।\n]/.test(gap)) return 'stop';
  return /[,()/|+&–—]|\s-/.test(gap) ? 'comma' : undefined;
}

/** No rule looks beyond its clause and the neighbouring ones, so this cap keeps reading linear. */
const LONGEST_CLAUSE = 40;

export function clausesOf(text: string): LookClause[] {
  const words = wordsOf(text);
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
