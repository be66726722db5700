/** Follows whom each clause is about: the person, or somebody who is mentioned beside them. */
import { anyHasTag, hasTag, isUnlisted } from '$lib/core/words/tagger';
import { beyond, cueIn, hasCase, isLook, ownedBy, ownerOf, type Clause, type Word } from './words';

/** A relative is not the person, unless the name follows: "her husband Craig". */
const isRelative = (word: Word): boolean =>
  hasTag(word, 'relation') && !hasTag(beyond(word, 'after', 'naming', 'is', 'relation'), 'ownName');

function isTheirs(word: Word): boolean {
  const owner = ownerOf(word);
  return !!owner && (hasTag(owner, 'their') || (hasTag(owner, 'ownName') && hasCase(owner, 'of')));
}

const hasOwnVerb = (word: Word): boolean =>
  hasTag(word.after, 'is', 'wears') || hasCase(word, 'marks') || isLook(ownedBy(word));

/** The ways in which a word brings in somebody else. `isNamed` says that the person came first. */
const OTHERS: Record<string, (word: Word, isNamed: boolean) => boolean> = {
  // "Priya's husband" and "from Leeds" only say who the person is.
  'another name': (word) => {
    if (!hasTag(word, 'otherName') || hasTag(word.after, 'otherName')) return false;
    if (hasCase(word, 'of'))
      return isLook(ownedBy(word)) || hasTag(ownedBy(word), 'article', 'wears');
    const before = beyond(word, 'before', 'otherName');
    return before?.key !== 'from' && !hasTag(before, 'at', 'article');
  },
  'a pet, or everybody else': (word) =>
    hasTag(word, 'pet', 'others') && !hasTag(word.after, 'place', 'trade'),
  'somebody of theirs': (word) =>
    isTheirs(word) &&
    (isRelative(word) || hasTag(word, 'trade') || (isUnlisted(word) && hasOwnVerb(word))),
  'a companion': (word, isNamed) =>
    (isRelative(word) || (isNamed && hasTag(word, 'person'))) &&
    hasTag(ownerOf(word)?.before, 'link', 'wears'),
  'a relative with a verb of their own': (word, isNamed) =>
    isNamed && isRelative(word) && hasOwnVerb(word),
};

const differInSex = (...words: (Word | undefined)[]): boolean =>
  words.some((word) => hasTag(word, 'male')) && words.some((word) => hasTag(word, 'female'));

interface Other {
  word: Word;
  /** They are the subject of their clause, so what follows is about them too. */
  isSubject: boolean;
}

/** Whether a clause leaves the other, and is about the person again. */
function returns(clause: Clause, { word, isSubject }: Other): boolean {
  const subject = clause.find((one) => !hasTag(one, 'and', 'but', 'filler', 'now'));
  if (anyHasTag(clause, 'ownName') || hasTag(subject, 'speaker')) return true;
  if (hasTag(subject, 'who')) return false;
  if (hasTag(subject, 'subject', 'their')) return !isSubject || differInSex(word, subject);
  return isSubject ? clause[0]?.pause === 'sentence' : !!clause[0]?.pause;
}

/** For each clause, whether it may be about somebody else. */
export function aboutOthers(clauses: readonly Clause[]): boolean[] {
  let other: Other | undefined;
  let isNamed = false;
  // After "Joyce's son Terence", a "she" is not Terence.
  const isOfOtherSex = (word: Word): boolean =>
    hasTag(word, 'subject') && differInSex(word, clauses[0]?.at(-1));
  return clauses.map((clause) => {
    if (other && returns(clause, other)) other = undefined;
    isNamed ||= anyHasTag(clause, 'ownName');
    const word = clause.find((one) => Object.values(OTHERS).some((fits) => fits(one, isNamed)));
    // "I had a hat on" and "cuts my hair" are about the user.
    const isUsers = anyHasTag(clause, 'speaker', 'my') && !!cueIn(clause);
    if (!word) return !!other || isUsers || clause.some(isOfOtherSex);

    const lead = clause.slice(0, clause.indexOf(word));
    const isObject = anyHasTag(lead, 'link', 'denies', 'acts') || hasCase(word, 'alongside');
    // "Works with Fiona" is still about the person.
    const isOwn =
      !other && isObject && !clause.some(isLook) && anyHasTag(clause, 'knows', 'met', 'my');
    if (!anyHasTag(clause.slice(lead.length), 'ownName'))
      other = { word, isSubject: !isObject || !!other?.isSubject };
    return !isOwn;
  });
}
