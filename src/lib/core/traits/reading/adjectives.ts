/** Binds each adjective to what it describes, and gives the traits that it states there. */
import { anyHasTag, hasTag, isUnlisted } from '$lib/core/words/tagger';
import { ADJECTIVES, isNoun, isOfHair, isPerson, nearest, traitTagsOf } from './clauses';
import type { LookWord, WordInClause, WordsField } from './clauses';
import type { TraitTag } from './vocabulary';

const canBeDescribed = (word: LookWord | undefined): word is LookWord =>
  !!word &&
  (isNoun(word) ||
    isUnlisted(word) ||
    isPerson(word) ||
    hasTag(word, 'cloth', 'pet', 'sunglasses'));

/** The hair that a list of adjectives shares: "long, grey hair", "hair is long and grey". */
function hairNearby({ word, before, behind, beyond }: WordInClause): LookWord | undefined {
  if (!traitTagsOf(word).some(isOfHair)) return undefined;
  const later = nearest(beyond, ...ADJECTIVES, 'and');
  const goesOn = hasTag(behind[0], ...ADJECTIVES);
  const earlier = goesOn ? nearest([...before, ...behind], ...ADJECTIVES, 'and', 'is') : undefined;
  return [later, earlier].find((noun) => hasTag(noun, 'hair'));
}

/**
 * The noun that an adjective describes: the one after it, or else the one before, as in "hair is
 * grey".
 */
export function describedBy(place: WordInClause): LookWord | undefined {
  const { word, before, after, field } = place;
  // "Up" never stands before its noun, and "gelled up" is another matter.
  if (word.key === 'up') return nearest(before, 'quality', 'is', 'wears');

  // In the Hair and Build cues, an unlisted word is most likely one more adjective.
  const heeded = (words: LookWord[]): LookWord[] =>
    field === 'hair' || field === 'build' ? words.filter((one) => !isUnlisted(one)) : words;
  const next = nearest(heeded(after), ...ADJECTIVES, 'roughly');
  // "On the short side" is only a way to say "short".
  if (next?.key === 'side' && anyHasTag(before, 'article')) return undefined;
  if (canBeDescribed(next)) return next;

  const hair = next || field === 'build' ? undefined : hairNearby(place);
  if (hair) return hair;
  const previous = nearest(heeded(before), ...ADJECTIVES, 'is', 'was', 'wears', 'denies');
  return canBeDescribed(previous) && !hasTag(word, 'standalone') ? previous : undefined;
}

/** What an adjective is said of. With no noun, its field decides. */
function subjectOf(noun: LookWord | undefined, field?: WordsField): 'hair' | 'body' | undefined {
  if (hasTag(noun, 'hair')) return 'hair';
  if (field === 'hair') return !noun || hasTag(noun, 'body') ? 'hair' : undefined;
  // An "old friend" needn't be old, nor a "big brother" big.
  if (noun) return hasTag(noun, 'body', 'who:man', 'who:woman') ? 'body' : undefined;
  return !field || field === 'build' || field === 'note' ? 'body' : undefined;
}

/** Whether a word such as "tall" or "blonde" holds of the person, although this noun follows it. */
function holdsBeside(tag: TraitTag, noun: LookWord | undefined, field?: WordsField): boolean {
  if (!subjectOf(undefined, field) || (field === 'hair' && !isOfHair(tag))) return false;
  if (hasTag(noun, 'beard:beard', 'beard:moustache')) return !isOfHair(tag);
  return !noun || isPerson(noun) || hasTag(noun, 'naming', 'hair', 'body');
}

export function describedTraits(
  { word, after, field }: WordInClause,
  noun: LookWord | undefined,
): TraitTag[] {
  // "Taller than me" needn't be tall, and "grey at the temples" isn't grey.
  const isOfPart = field === 'hair' && after[0]?.key === 'at' && anyHasTag(after, 'thing');
  if (after[0]?.key === 'than' || isOfPart) return [];
  const subject = subjectOf(noun, field);
  if (field === 'beard' && hasTag(word, 'hairLength:bald') && subject !== 'hair')
    return ['beard:none'];
  // A query runs its words together, and glasses are never short.
  if (!field && word.key === 'short' && hasTag(noun, 'glasses:glasses')) return ['height:short'];
  // "Short for Robert" and "young at heart" say nothing of a body.
  const isIdiom = !noun && field === 'note' && hasTag(after[0], 'link');
  if (word.ending === 'plural' || (isIdiom && hasTag(word, 'describing', 'age:young'))) return [];
  return traitTagsOf(word).filter(
    (tag) =>
      subject === (isOfHair(tag) ? 'hair' : 'body') ||
      (hasTag(word, 'standalone') && holdsBeside(tag, noun, field)),
  );
}
