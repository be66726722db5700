/** Finds the stretches of a sentence that describe somebody else: "his wife wears a sari". */
import { isLatin } from '$lib/core/words/tokens';
import { isPostposition } from './name-words';
import {
  beyond,
  describes,
  hasTag,
  isCapitalised,
  isCue,
  isUnknown,
  wordsBeside,
  type SentenceWord,
} from './words';

const isLook = (word: SentenceWord | undefined): boolean =>
  isCue(word) || describes(word) || hasTag(word, 'body');

/** Whether what follows says something of this word: a verb, "who", or its own looks. */
function hasPredicate(word: SentenceWord, next: SentenceWord | undefined): boolean {
  if (hasTag(next, 'relative')) return true;
  const marker = word.ending
    ? word
    : isPostposition(word.after) || hasTag(word.after, 'marksPerson')
      ? word.after
      : undefined;
  return marker
    ? isLook(marker.after) || hasTag(marker.after, 'wears', 'article', 'filler')
    : hasTag(word.after, 'wears', 'is', 'was') || isLook(word.after);
}

const ownerOf = (word: SentenceWord): SentenceWord | undefined =>
  beyond(
    word,
    'before',
    (other) => (describes(other) || hasTag(other, 'ordinary', 'article')) && !hasTag(other, 'was'),
  );

export function wordsAboutOthers(
  words: readonly SentenceWord[],
  nameKeys: readonly string[],
): Set<SentenceWord> {
  const isThePerson = (word: SentenceWord | undefined): boolean =>
    !!word &&
    nameKeys.some((key) => word.key === key || (!!word.ending && word.key.startsWith(key))) &&
    (nameKeys.length === 1 || !hasTag(word, 'title', 'respect'));
  const namedAt = words.findIndex(isThePerson);

  function isOtherRelation(word: SentenceWord): boolean {
    if (
      !hasTag(word, 'relation', 'pet') ||
      word.taken ||
      word.index === 0 ||
      (isThePerson(words[word.index + 1]) && word.index < namedAt)
    )
      return false;
    const owner = ownerOf(word);
    // "She is his sister" and "my neighbour" say who the person is.
    if (hasTag(owner?.before, 'is') && isLatin(owner?.before)) return false;
    const isTheirs =
      hasTag(owner, 'their') ||
      (!!owner?.ending && isThePerson(owner)) ||
      (isPostposition(owner) && isThePerson(owner?.before));
    if (hasTag(word, 'pet'))
      return (
        hasTag(word.after, 'wears', 'is', 'relative') || (isTheirs && hasPredicate(word, undefined))
      );
    if (isTheirs)
      return !hasTag(owner?.before, 'link') || hasPredicate(word, words[word.index + 1]);
    const isSetAgainst = hasTag(owner, 'but', 'and') || hasTag(owner?.before, 'but');
    const isBare =
      (!owner || hasTag(owner, 'is', 'and', 'but') || isCue(owner)) &&
      word.index > namedAt &&
      namedAt >= 0;
    const hasVerb =
      (hasTag(word.after, 'wears') && !hasTag(word.after, 'joins')) ||
      (isLatin(word.after) && hasTag(word.after, 'is') && isLook(word.after?.after));
    const ownsLooks =
      (!!word.ending || isPostposition(word.after)) && hasPredicate(word, undefined);
    return (isSetAgainst && hasPredicate(word, undefined)) || (isBare && (hasVerb || ownsLooks));
  }

  function isOtherName(word: SentenceWord): boolean {
    if (isThePerson(word) || !(isUnknown(word) || word.ending) || namedAt < 0) return false;
    const next = words[word.index + 1];
    const isRepeated = words.slice(0, word.index).some(({ key }) => key === word.key);
    const isName = word.isKnownName || isRepeated;
    if (hasTag(next, 'relative')) return isName || isCapitalised(word);
    // In "works with Fiona tall and thin", Fiona is the subject of nothing.
    if (hasTag(word.before, 'link', 'at', 'met') && isLatin(word.before)) return false;
    return (
      hasPredicate(word, next) &&
      (isName ||
        (isCapitalised(word) && hasTag(word.after, 'wears', 'is') && !hasTag(word.after, 'joins')))
    );
  }

  const others = new Set<SentenceWord>();
  let other: SentenceWord | undefined;
  for (const word of words) {
    const owner = other && ownerOf(other);
    const isOtherSex =
      (hasTag(owner, 'male') && hasTag(word, 'female')) ||
      (hasTag(owner, 'female') && hasTag(word, 'male'));
    const isPronoun = hasTag(word, 'subject') && !hasTag(word, 'relative', 'speaker');
    if (
      isThePerson(word) ||
      hasTag(word, 'self', 'but') ||
      (isPronoun && !isOtherSex) ||
      (hasTag(word, 'their') &&
        !isOtherSex &&
        hasTag(owner, 'their') &&
        !hasTag(word.before, 'link', 'at'))
    )
      other = undefined;
    if (
      isOtherRelation(word) ||
      isOtherName(word) ||
      (hasTag(word, 'unlike') && hasTag(word.after, 'my', 'their'))
    )
      other = word;
    if (other) others.add(word);
    // "The one in the red hat is her husband."
    const verb =
      other === word
        ? beyond(word, 'before', (one) => hasTag(one, 'their', 'ordinary'))
        : undefined;
    if (verb && hasTag(verb, 'is') && isLatin(verb) && word.isKnownName)
      for (const earlier of wordsBeside(verb, 'before', () => true)) others.add(earlier);
    const endsAside =
      !!word.stop && !!other && other !== word && hasTag(words[other.index + 1], 'relative');
    if (endsAside) other = undefined;
    if (/[.;।]/.test(word.stop) && !hasTag(words[word.index + 1], 'subject')) other = undefined;
  }
  return others;
}
