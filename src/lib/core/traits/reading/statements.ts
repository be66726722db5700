/** Finds each place where a text states or denies a trait. */
import { anyHasTag, hasTag, isUnlisted } from '$lib/core/words/tagger';
import type { Trait } from '../traits';
import { clausesOf, type LookClause, type LookTag, type LookWord } from './clauses';
import { measuredAt } from './measures';
import type { TraitTag } from './vocabulary';
import { isIntroduced, isPerson, ownAndPresent } from './whose';

/** Where a text was written, which says what its words are about. */
export type WordsField =
  'clothes' | 'hair' | 'glasses' | 'voice' | 'build' | 'beard' | 'walk' | 'note';

export interface TraitStatement extends Trait {
  /** The text says that this is not so: "not bald". */
  isDenied: boolean;
  /** The text says "now", so this outweighs what else it says. */
  isLatest: boolean;
  /** The words that state it, with what they describe and what denies them. */
  words: { start: number; end: number }[];
}

/** A word with those on each side of it in its clause, nearest first. */
interface Spot {
  word: LookWord;
  before: LookWord[];
  after: LookWord[];
  /** The words of the next clauses, in which "long, grey hair" goes on. */
  beyond: LookWord[];
  field?: WordsField;
}

const ADJECTIVES: LookTag[] = ['telling', 'describing', 'quality'];
const LIGHT: LookTag[] = [...ADJECTIVES, 'is', 'was', 'wears', 'article', 'their', 'now'];

const traitTagsOf = (word: LookWord): TraitTag[] =>
  word.tags.filter((tag): tag is TraitTag => tag.includes(':'));
const isNoun = (word: LookWord): boolean => hasTag(word, 'naming', 'hair', 'body', 'thing');
const isOfHair = (tag: TraitTag): boolean => tag.startsWith('hair');

/** The nearest word that is a noun, or has none of the tags to pass over. */
const nearest = (words: readonly LookWord[], ...passed: LookTag[]): LookWord | undefined =>
  words.find((word) => isNoun(word) || !hasTag(word, ...passed));

/** The noun that an adjective describes: the one after it, or else the one before, "hair is grey". */
function describedBy({ word, before, after, beyond, field }: Spot): LookWord | undefined {
  // In the Hair and Build cues an unlisted word is most likely one more adjective.
  const heeded = (words: LookWord[]): LookWord[] =>
    field === 'hair' || field === 'build' ? words.filter((one) => !isUnlisted(one)) : words;
  const isThing = (one: LookWord | undefined): boolean =>
    !!one && (isNoun(one) || isUnlisted(one) || isPerson(one) || hasTag(one, 'cloth', 'pet'));

  const previous = nearest(heeded(before), ...ADJECTIVES, 'is', 'was', 'wears', 'denies');
  // "Hair up glasses" is about the hair, since "up" never stands before its noun.
  if (word.key === 'up') return previous;
  const next = nearest(heeded(after), ...ADJECTIVES);
  if (isThing(next)) return next;
  const later = next ? undefined : nearest(beyond, ...ADJECTIVES, 'and');
  if (hasTag(later, 'hair') && traitTagsOf(word).some(isOfHair) && field !== 'build') return later;
  return isThing(previous) && !hasTag(word, 'telling') ? previous : undefined;
}

/** Whether a word such as "tall" or "blonde" holds of the person, although it stands by this noun. */
function tellsBeside(tag: TraitTag, noun: LookWord | undefined): boolean {
  if (hasTag(noun, 'beard:beard', 'beard:moustache')) return !isOfHair(tag);
  return !noun || isPerson(noun) || hasTag(noun, 'naming', 'hair', 'body');
}

function subjectOf(noun: LookWord | undefined, field?: WordsField): 'hair' | 'body' | undefined {
  if (hasTag(noun, 'hair')) return 'hair';
  if (field === 'hair') return !noun || hasTag(noun, 'body') ? 'hair' : undefined;
  // An "old friend" needn't be old, nor a "big brother" big.
  if (noun) return hasTag(noun, 'body', 'who:man', 'who:woman') ? 'body' : undefined;
  return !field || field === 'build' || field === 'note' ? 'body' : undefined;
}

function describedTraits(spot: Spot, noun: LookWord | undefined): TraitTag[] {
  const { word, field, after } = spot;
  const subject = subjectOf(noun, field);
  const isAboutPerson = !!subjectOf(undefined, field);
  if (field === 'beard' && hasTag(word, 'hairLength:bald') && subject !== 'hair')
    return ['beard:none'];
  // "Short for Robert" and "big on cricket" say nothing of a body.
  if (!noun && field === 'note' && hasTag(word, 'describing') && hasTag(after[0], 'link'))
    return [];
  return traitTagsOf(word).filter((tag) => {
    if (subject === (isOfHair(tag) ? 'hair' : 'body')) return true;
    const isOtherwiseRead =
      subject === 'hair' && (field === 'hair' || traitTagsOf(word).some(isOfHair));
    return hasTag(word, 'telling') && isAboutPerson && !isOtherwiseRead && tellsBeside(tag, noun);
  });
}

function namedTraits({ word, before, after, field }: Spot): TraitTag[] {
  const isName = word.text.startsWith('Bob') && field !== 'hair';
  if (isName || after[0]?.stem === 'sleeve' || anyHasTag(before.slice(0, 2), 'sunglasses'))
    return [];
  // A note may tell of things that nobody wears: "sells hats", "runs the glasses shop".
  const isWorn = anyHasTag([...before, ...after.slice(0, 2)], 'wears');
  const isAmidOthers =
    isUnlisted(nearest(before, ...LIGHT)) || isUnlisted(after[0]) || hasTag(after[0], 'owns');
  return field === 'note' && !isPerson(word) && !isWorn && isAmidOthers ? [] : traitTagsOf(word);
}

/** The traits that one word gives, before any denial. */
function traitsAt(spot: Spot, words: readonly LookWord[]): { tags: TraitTag[]; noun?: LookWord } {
  const { word, field } = spot;
  const at = spot.before.length;
  if (hasTag(word, 'naming')) return { tags: namedTraits(spot) };
  if (hasTag(word, 'kinsman', 'kinswoman') && isIntroduced(words, at)) {
    const isOwner = spot.after.some(isPerson) && spot.after[0]?.key !== 'of';
    return { tags: isOwner ? [] : [hasTag(word, 'kinsman') ? 'who:man' : 'who:woman'] };
  }
  if (hasTag(word, 'telling', 'describing')) {
    const noun = describedBy(spot);
    return { tags: describedTraits(spot, noun), noun };
  }
  const isOnHead = hasTag(word, 'cloth') && (field === 'hair' || anyHasTag(words, 'head'));
  return { tags: isOnHead ? ['headwear:scarf'] : measuredAt(words, at) };
}

/**
 * The words that deny a trait. English ones stand before it, and Hindi and Gujarati ones after. Two
 * of them cancel out: "never without her glasses".
 */
function denialsOf({ before, after }: Spot): LookWord[] {
  const leading = nearest(before, ...LIGHT);
  const trailing = after.find((word) => !hasTag(word, ...LIGHT, 'owns', 'hair'));
  if (hasTag(leading, 'denies')) {
    const lead = before.slice(0, before.findIndex((word) => hasTag(word, 'naming')) >>> 0);
    return [
      ...lead.filter((word) => hasTag(word, 'denies')),
      ...after.filter((word) => hasTag(word, 'deniesBack')),
    ];
  }
  return hasTag(trailing, 'deniesBack') ? after.filter((word) => hasTag(word, 'deniesBack')) : [];
}

function statementOf(
  tag: TraitTag,
  words: LookWord[],
  clause: LookClause,
  isDenied: boolean,
): TraitStatement {
  const [kind, value] = tag.split(':');
  return {
    ...({ kind, value } as Trait),
    isDenied,
    isLatest: anyHasTag(clause.words, 'now'),
    words: words.map(({ start, end }) => ({ start, end })).sort((a, b) => a.start - b.start),
  };
}

/** The denial that a clause shares with its neighbour: "no beard or glasses", "दाढ़ी और चश्मा नहीं". */
function sharedDenial(clauses: readonly LookClause[], at: number): LookWord[] {
  const words = clauses[at]?.words ?? [];
  const next = clauses[at + 1]?.words ?? [];
  if (anyHasTag(words, 'denies', 'deniesBack', 'is', 'wears')) return [];
  if (hasTag(next[0], 'and', 'or') && anyHasTag(words.slice(-1), 'naming')) {
    const trailing = next.find((word) => hasTag(word, 'deniesBack'));
    if (trailing) return [trailing];
  }
  const listStart = clauses.slice(Math.max(at - 2, 0), at).flatMap((clause) => clause.words);
  const isListed =
    hasTag(words[0], 'or') || (hasTag(next[0], 'or') && clauses[at]?.after === 'comma');
  return isListed ? listStart.filter((word) => hasTag(word, 'denies')).slice(-1) : [];
}

function statedIn(clauses: readonly LookClause[], field?: WordsField): TraitStatement[] {
  return clauses.flatMap((clause, nth) => {
    const { words } = clause;
    const following = clauses.slice(nth + 1, nth + 3);
    const beyond = following[0]?.after === 'stop' ? [] : following.flatMap((next) => next.words);
    return words.flatMap((word, at) => {
      const [before, after] = [words.slice(0, at).reverse(), words.slice(at + 1)];
      const spot = { word, before, after, beyond, field };
      const { tags, noun } = traitsAt(spot, words);
      if (tags.length === 0) return [];
      const denials = [...new Set([...denialsOf(spot), ...sharedDenial(clauses, nth)])];
      return tags.map((tag) => {
        const subject = hasTag(noun, isOfHair(tag) ? 'hair' : 'body') && noun ? [noun] : [];
        return statementOf(tag, [word, ...subject, ...denials], clause, denials.length % 2 === 1);
      });
    });
  });
}

/** The Glasses and Beard cues needn't name their subject: "round, red" has glasses, and "none" hasn't. */
function impliedBy(clauses: readonly LookClause[], field: 'glasses' | 'beard'): TraitStatement[] {
  const tag = field === 'beard' ? 'beard:beard' : 'glasses:glasses';
  return clauses.flatMap((clause, at) => {
    const { words } = clause;
    const isDenied = anyHasTag(words, 'denies', 'deniesBack');
    const isBare = words.every((word) => hasTag(word, ...LIGHT, 'but', 'denies', 'deniesBack'));
    if (isDenied) return isBare ? statementOf(tag, words, clause, true) : [];
    const isOfOther = anyHasTag(words, 'sunglasses', 'thing');
    const saysSomething = words.some(({ key }) => key.length > 1);
    return at === 0 && saysSomething && !isOfOther ? statementOf(tag, words, clause, false) : [];
  });
}

/** Every statement of a trait that is about this person as they are now, in the order written. */
export function statementsIn(text: string, field?: WordsField): TraitStatement[] {
  const clauses = ownAndPresent(clausesOf(text));
  const stated = statedIn(clauses, field);
  const needsNoName = field === 'glasses' || field === 'beard';
  return needsNoName && !stated.some(({ kind }) => kind === field)
    ? [...stated, ...impliedBy(clauses, field)]
    : stated;
}
