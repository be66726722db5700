/** Finds each place where a text states or denies a trait. */
import { anyHasTag, hasTag, isUnlisted } from '$lib/core/words/tagger';
import type { Trait } from '../traits';
import { describedBy, describedTraits } from './adjectives';
import { ADJECTIVES, clausesOf, isOfHair, isPerson } from './clauses';
import type { LookClause, LookWord, WordInClause, WordsField } from './clauses';
import { isBareDenial, ownDenials, sharedDenials } from './denials';
import { measuredTraits } from './measures';
import { gendersShown, personTraits, thingTraits } from './nouns';
import type { TraitTag } from './vocabulary';
import { withoutPast } from './when';
import { withoutOthers } from './whose';

export interface TraitStatement extends Trait {
  /** The text says that this is not so: "not bald". */
  isDenied: boolean;
  /** The text says "now", so this outweighs what else it says. */
  isLatest: boolean;
  /** The words that state it, with what they describe and what denies them. */
  words: { start: number; end: number }[];
}

export function traitOf(tag: TraitTag): Trait {
  const [kind, value] = tag.split(':');
  return { kind, value } as Trait;
}

function statementOf(
  tag: TraitTag,
  words: readonly LookWord[],
  clause: readonly LookWord[],
  isDenied = false,
): TraitStatement {
  return {
    ...traitOf(tag),
    isDenied,
    isLatest: anyHasTag(clause, 'now'),
    words: words.map(({ start, end }) => ({ start, end })).sort((a, b) => a.start - b.start),
  };
}

/** The traits that one word gives before any denial, and the noun that it describes. */
function traitsAt(
  place: WordInClause,
  words: readonly LookWord[],
): { tags: TraitTag[]; noun?: LookWord } {
  const { word, field } = place;
  if (hasTag(word, 'standalone', 'describing') && !hasTag(word, 'naming')) {
    const noun = describedBy(place);
    return { tags: describedTraits(place, noun), noun };
  }
  if (isPerson(word)) return { tags: personTraits(place, words) };
  if (hasTag(word, 'naming')) return { tags: thingTraits(place) };
  const isOnHead = hasTag(word, 'cloth') && (field === 'hair' || anyHasTag(words, 'head'));
  return { tags: isOnHead ? ['headwear:scarf'] : measuredTraits(place) };
}

/** Whether hair itself is denied, and not a kind of it: "बाल नहीं", but not "सफ़ेद बाल नहीं". */
function hasNoHair(place: WordInClause): boolean {
  const { word, before, after, field } = place;
  if (!hasTag(word, 'anyHair') || field === 'beard') return false;
  const isDescribed =
    anyHasTag([...before, ...after], ...ADJECTIVES, 'naming') || after.some(isUnlisted);
  return !isDescribed && ownDenials(place).length === 1;
}

function statedIn(clauses: readonly LookClause[], field?: WordsField): TraitStatement[] {
  return clauses.flatMap(({ words, after }, nth) => {
    const behind = after === 'stop' ? [] : (clauses[nth - 1]?.words.toReversed() ?? []);
    const following = clauses.slice(nth + 1, nth + 3);
    const beyond = following[0]?.after === 'stop' ? [] : following.flatMap((next) => next.words);
    return words.flatMap((word, at) => {
      const place = {
        word,
        before: words.slice(0, at).reverse(),
        after: words.slice(at + 1),
        behind,
        beyond,
        field,
      };
      if (hasNoHair(place))
        return statementOf('hairLength:bald', [word, ...ownDenials(place)], words);
      const { tags, noun } = traitsAt(place, words);
      return tags.flatMap((tag) => {
        // "Shaved at the sides" and "a bald patch" leave hair.
        if (tag === 'hairLength:bald' && anyHasTag(place.after.slice(0, 3), 'thing')) return [];
        const denials = [...new Set([...ownDenials(place), ...sharedDenials(clauses, nth)])];
        const subject = noun && hasTag(noun, isOfHair(tag) ? 'hair' : 'body') ? [noun] : [];
        return statementOf(tag, [word, ...subject, ...denials], words, denials.length % 2 === 1);
      });
    });
  });
}

/** The Glasses and Beard cues needn't name their subject: "round, red" has glasses, "none" hasn't. */
function impliedBy(clauses: readonly LookClause[], field: 'glasses' | 'beard'): TraitStatement[] {
  const tag = field === 'beard' ? 'beard:beard' : 'glasses:glasses';
  return clauses.flatMap(({ words }, at) => {
    const isSmooth = field === 'beard' && words[0]?.key === 'smooth';
    if (isBareDenial(words) || isSmooth) return statementOf(tag, words, words, true);
    const denials = words.filter((word) => hasTag(word, 'denies', 'deniesBack'));
    const isOfOther = anyHasTag(words, field === 'beard' ? 'thing' : 'sunglasses');
    const isAnswer =
      (at === 0 || anyHasTag(words, 'now')) && words.some(({ key }) => key.length > 1);
    if (!isAnswer || isOfOther || denials.length === 1) return [];
    return statementOf(
      tag,
      words.filter((word) => hasTag(word, 'yes', 'is', 'wears')),
      words,
    );
  });
}

/** In the Hair cue, "none" is bald, and the colour in "turban, usually blue" is the turban's. */
function asHairCue(
  stated: readonly TraitStatement[],
  clauses: readonly LookClause[],
): TraitStatement[] {
  const first = clauses[0]?.words ?? [];
  if (clauses.length === 1 && first.length === 1 && isBareDenial(first))
    return [statementOf('hairLength:bald', first, first)];
  const covered = stated.findIndex(({ kind, isDenied }) => kind === 'headwear' && !isDenied);
  return stated.filter(
    ({ kind, words }, at) =>
      covered < 0 || at < covered || kind !== 'hairColour' || words.length > 1,
  );
}

function statedInField(clauses: readonly LookClause[], field?: WordsField): TraitStatement[] {
  const stated = statedIn(clauses, field);
  if (field === 'hair') return asHairCue(stated, clauses);
  if (field === 'glasses') {
    // In "round, sometimes contacts", what comes first is the rule.
    const unnamed = clauses.map((clause) =>
      anyHasTag(clause.words, 'naming') ? { ...clause, words: [] } : clause,
    );
    return [...impliedBy(unnamed, field), ...stated];
  }
  const isBeardUnnamed = field === 'beard' && !stated.some(({ kind }) => kind === field);
  return isBeardUnnamed ? [...impliedBy(clauses, field), ...stated] : stated;
}

/** Every statement of a trait that is about this person as they are now. */
export function statementsIn(text: string, field?: WordsField): TraitStatement[] {
  const own = withoutOthers(clausesOf(text, field));
  // "He used to have a beard" still says that he is a man.
  const genders = gendersShown(own).map(([tag, word]) => statementOf(tag, [word], []));
  return [...statedInField(withoutPast(own, field), field), ...genders];
}
