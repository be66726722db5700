/** Follows whom each clause is about: the person, or somebody who is mentioned beside them. */
import { anyHasTag, hasTag, isUnlisted } from '$lib/core/words/tagger';
import { beyond, isLook, lookOf, wordsBeside, type Clause, type Word } from './words';

/** The word that says whose somebody is: "his" in "his bearded old uncle". */
function ownerOf(word: Word): Word | undefined {
  const lead = wordsBeside(
    word,
    'before',
    (one) => isLook(one) || isUnlisted(one) || hasTag(one, 'ordinary', 'describes'),
  );
  return (lead.at(-1) ?? word).before;
}

/** The kind of look that a word owns: "Anna's plait", "अनु की चोटी". */
function lookOwnedBy(word: Word): string | undefined {
  const owns = word.ending === 'of' || hasTag(word.after, 'of');
  const owned = owns && beyond(word, 'after', 'of', 'ordinary', 'describes');
  return owned ? lookOf(owned) : undefined;
}

const isRelative = (word: Word): boolean =>
  hasTag(word, 'relation') && !hasTag(beyond(word, 'after', 'naming', 'is', 'relation'), 'ownName');

/** The ways in which a word brings in somebody else. `isNamed` says that the person came first. */
const OTHERS: Record<string, (word: Word, isNamed: boolean) => boolean> = {
  // "Priya's husband" and "from Leeds" only say who the person is.
  'another name': (word) => {
    if (!hasTag(word, 'otherName') || hasTag(word.after, 'otherName', 'reports')) return false;
    if (word.ending === 'of' || hasTag(word.after, 'of'))
      return !!lookOwnedBy(word) || hasTag(word.after, 'article', 'wears');
    const before = beyond(word, 'before', 'otherName');
    return before?.key !== 'from' && !hasTag(before, 'at', 'article');
  },
  'a pet': (word) =>
    hasTag(word, 'pet') && !hasTag(word.after, 'place', 'trade', 'clothes', 'walk'),
  'a relative of theirs': (word) => {
    const owner = ownerOf(word);
    const isOwnName = hasTag(owner, 'of')
      ? hasTag(owner?.before, 'ownName')
      : owner?.ending === 'of' && hasTag(owner, 'ownName');
    return isRelative(word) && (hasTag(owner, 'their') || isOwnName);
  },
  'something of theirs with its own look': (word) =>
    (isUnlisted(word) || hasTag(word, 'trade')) &&
    hasTag(word.before, 'their') &&
    (hasTag(word.after, 'wears', 'marks') || ![undefined, 'clothes'].includes(lookOwnedBy(word))),
  'a companion': (word, isNamed) => {
    const owner = ownerOf(word);
    // "A friend of my sister" only says who the person is.
    const isOther = isRelative(word)
      ? owner?.before?.key !== 'of'
      : isNamed && hasTag(word, 'person');
    return (
      isOther &&
      hasTag(owner, 'article', 'my') &&
      hasTag(owner?.before, 'link', 'wears', 'compares')
    );
  },
  'a relative with a verb of their own': (word, isNamed) => {
    const owner = ownerOf(word);
    const hasVerb = hasTag(word.after, 'is', 'wears', 'worn', 'marks') || word.ending === 'to';
    // "Sam my neighbour wears glasses" only says who Sam is.
    const isApposed = hasTag(owner, 'my', 'article') && hasTag(owner?.previous, 'ownName', 'is');
    return isNamed && isRelative(word) && (hasVerb || !!lookOwnedBy(word)) && !isApposed;
  },
  'everybody else': (word) => hasTag(word, 'others'),
};

interface Other {
  word: Word;
  /** They are the subject of their clause, so what follows is about them too. */
  isSubject: boolean;
}

/** Whether a clause leaves the other, and is about the person again. */
function returns(clause: Clause, { word, isSubject }: Other): boolean {
  const [first] = clause;
  const subject = clause.find((one) => !hasTag(one, 'opener', 'adverb'));
  if (anyHasTag(clause, 'ownName', 'self') || hasTag(subject, 'speaker')) return true;
  if (hasTag(subject, 'who')) return false;
  if (hasTag(subject, 'subject', 'their')) {
    const isSameSex = hasTag(word, 'kinsman')
      ? hasTag(subject, 'male')
      : hasTag(word, 'kinswoman') && hasTag(subject, 'female');
    return !isSameSex || !isSubject || hasTag(first, 'but');
  }
  if (isSubject) return first?.pause === 'sentence';
  return (
    !!first?.pause ||
    hasTag(first, 'and', 'but') ||
    !(hasTag(first, 'with', 'is') || hasTag(word, 'pet'))
  );
}

/** Whether the look is the user's own: "I had a hat on", "cuts my hair". */
const isUsers = (clause: Clause): boolean =>
  clause.some(
    (word) =>
      (hasTag(word, 'speaker') && hasTag(beyond(word, 'after', 'is', 'adverb'), 'wears')) ||
      (isLook(word) && hasTag(beyond(word, 'before', 'describes'), 'my')),
  );

/** The pronouns that can't be the person's, going by a first clause like "Joyce's son Terence". */
function otherSexOf(opening: Clause = []): 'male' | 'female' | undefined {
  const relative = opening.findLast((word) => hasTag(word, 'relation'));
  const isThePerson = !!relative && (!relative.after || hasTag(relative.after, 'ownName'));
  if (!isThePerson || anyHasTag(opening, 'link', 'acts', 'compares')) return undefined;
  if (hasTag(relative, 'kinsman')) return 'female';
  return hasTag(relative, 'kinswoman') ? 'male' : undefined;
}

/** For each clause, whether it is about somebody else. */
export function aboutOthers(clauses: readonly Clause[]): boolean[] {
  let other: Other | undefined;
  let isNamed = false;
  const otherSex = otherSexOf(clauses[0]);
  const isOfOtherSex = (word: Word): boolean =>
    !!otherSex && hasTag(word, 'subject') && hasTag(word, otherSex);
  return clauses.map((clause) => {
    if (other && returns(clause, other)) other = undefined;
    const earlier = other;
    isNamed ||= anyHasTag(clause, 'ownName');
    const at = clause.findIndex((one) => Object.values(OTHERS).some((fits) => fits(one, isNamed)));
    const word = clause[at];
    if (!word) return !!earlier || isUsers(clause) || clause.some(isOfOtherSex);

    const lead = clause.slice(0, at);
    const isObject =
      anyHasTag(lead, 'link', 'compares', 'denies', 'acts', 'walk') ||
      (isUnlisted(lead[0]) && lead[0]?.ending === 'plural') ||
      hasTag(word.after, 'alongside', 'compares') ||
      (hasTag(word, 'otherName') && !word.after);
    if (!anyHasTag(clause.slice(at), 'ownName'))
      other = { word, isSubject: !isObject || !!earlier?.isSubject };
    // "Taller than his brother" and "works with Fiona" are still the person's own.
    const isOwn = clause.some(isLook)
      ? isLook(lead[0]) && !clause.slice(at - 1).some(isLook)
      : anyHasTag(clause, 'knows', 'met', 'my');
    return !!earlier || !isObject || !isOwn;
  });
}
