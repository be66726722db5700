/** Chooses the name. A sentence may hold several, so each is weighed by what stands around it. */
import { isGivenName } from '$lib/core/words/introductions/known-names';
import { GUJARATI_AGENT } from '$lib/core/words/introductions/vocabulary/gu';
import { isLatin, listed } from '$lib/core/words/tokens';
import { couldBeName, isPostposition, looksLikeWord, nameFrom } from './name-words';
import {
  beyond,
  describes,
  hasTag,
  isCapitalised,
  isCue,
  isUnknown,
  wordsBeside,
  take,
  walk,
  type SentenceWord,
} from './words';

/** How strongly the sentence says that some words are its person's name. */
const EVIDENCE = { none: 0, mentioned: 1, described: 2, presented: 3, opens: 4, named: 5 } as const;

interface Candidate {
  name: SentenceWord[];
  first: SentenceWord;
  last: SentenceWord;
}

/** How far from a word for "name" its owner, or "I forgot", may stand. */
const NEARBY_WORDS = 4;

const near = (words: readonly SentenceWord[], { index }: SentenceWord): SentenceWord[] =>
  words.slice(Math.max(0, index - NEARBY_WORDS), index + NEARBY_WORDS);

/** "Her name is" names the person. "A dog called" and "his wife's name is" don't. */
function evidenceOfNaming(naming: SentenceWord, words: SentenceWord[]): number {
  const bearer = beyond(
    naming,
    'before',
    (word) => hasTag(word, 'is', 'ordinary', 'relative') || isPostposition(word),
  );
  if (hasTag(bearer, 'pet')) return EVIDENCE.none;
  if (!bearer || !(hasTag(bearer, 'relation') || isUnknown(bearer) || bearer.ending))
    return EVIDENCE.named;
  const owner = beyond(
    bearer,
    'before',
    (word) => describes(word) || hasTag(word, 'ordinary', 'article'),
  );
  const hasOthers = words
    .slice(0, bearer.index)
    .some((word) => hasTag(word, 'relation') || isCue(word) || word.isKnownName);
  return hasOthers && hasTag(owner, 'their', 'wears') ? EVIDENCE.none : EVIDENCE.presented;
}

/**
 * What the name's ending or postposition points at: "Sam's wife" is another person, and "Sam's
 * hair" isn't.
 */
function ownsSomebodyElse({ last }: Candidate): boolean {
  const marker = last.ending ? last : last.after;
  if (!marker || !(last.ending ? hasTag(last, 'owns') : isPostposition(marker))) return false;
  if (hasTag(marker, 'within')) return true;
  const owned = beyond(
    marker,
    'after',
    (word) => !isCue(word) && (describes(word) || hasTag(word, 'ordinary', 'article')),
  );
  const isContraction =
    /['’]/.test(last.text) && hasTag(marker.after, 'my', 'article', 'wears', 'link');
  // In Gujarati an unlisted name may only seem to end in "of".
  const endsName =
    !last.isKnownName &&
    !/['’]/.test(last.text) &&
    !!last.ending &&
    (!last.after || hasTag(last.after, 'my', 'is', 'subject'));
  return !(isCue(owned) || hasTag(owned, 'body') || isContraction || endsName);
}

function isIntroducer({ last }: Candidate, words: SentenceWord[]): boolean {
  if (hasTag(last.after, 'introduces')) return true;
  const isIntroduction = words.some((word) => hasTag(word, 'introduces'));
  const isAgent = listed(GUJARATI_AGENT).some(
    (ending) => last.key.endsWith(ending) && isGivenName(last.key.slice(0, -ending.length)),
  );
  return (
    isAgent ||
    (isIntroduction && hasTag(last.after, 'marksPerson') && hasTag(last.after?.after, 'speaker'))
  );
}

function evidenceFor(candidate: Candidate, words: SentenceWord[]): number {
  const { name, first, last } = candidate;
  const earlier = words.slice(0, first.index);
  const lead = earlier.findLast((word) => !hasTag(word, 'is', 'opener'));
  const { before } = first;
  const { after } = last;
  const isHonoured = name.length > 1 && name.some((word) => hasTag(word, 'title', 'respect'));
  const isLikely = isHonoured || name.some((word) => word.isKnownName);
  const looksLikeName =
    isLikely ||
    (isCapitalised(first) &&
      first.index > 0 &&
      !isCue(after) &&
      !hasTag(after, 'relation', 'place'));

  if (lead && hasTag(lead, 'naming') && !hasTag(lead.before, 'denies'))
    return evidenceOfNaming(lead, words);
  if (hasTag(after, 'naming') && !last.ending && hasTag(after?.after, 'is', 'link'))
    return EVIDENCE.named;
  if (ownsSomebodyElse(candidate) || isIntroducer(candidate, words)) return EVIDENCE.none;

  const isMet =
    hasTag(before, 'met', 'knows') || hasTag(last, 'marksPerson') || hasTag(after, 'marksPerson');
  const isIntroduced =
    words.some((word) => hasTag(word, 'introduces')) &&
    (isMet || hasTag(before?.before, 'speaker'));
  if (isIntroduced && looksLikeName) return EVIDENCE.opens;
  // English prepositions govern what follows them, and the others what comes before.
  if (
    hasTag(before, 'at', 'link', 'article', 'denies', 'unlike') &&
    !hasTag(before, 'marksPerson', 'within') &&
    isLatin(before)
  ) {
    // "I work with Chidi" has nobody else whom it could be about.
    const isCompanion =
      hasTag(words[0], 'speaker') && hasTag(before, 'joins') && !hasTag(before, 'at');
    return isCompanion && looksLikeName ? EVIDENCE.mentioned : EVIDENCE.none;
  }
  if (
    !isLikely &&
    (looksLikeWord(last) ||
      hasTag(before, 'my', 'their', 'wears') ||
      (isCue(after) &&
        !isCapitalised(first) &&
        first.index > 0 &&
        (isLatin(first) || !hasTag(before, 'relation'))))
  ) {
    const standsFirst =
      first.index === 0 && isCapitalised(first) && (!after || hasTag(after, 'is', 'wears', 'link'));
    if (!standsFirst) return EVIDENCE.none;
  }

  const opens = earlier.every(
    (word) =>
      hasTag(word, 'opener', 'is', 'subject', 'met', 'knows', 'formerly', 'speaker') ||
      isHedge(word),
  );
  if (opens) {
    // After "he" comes a verb, and an unknown word before "teacher" says what is taught.
    const isVerb =
      hasTag(before, 'subject') && !hasTag(before, 'opener') && !isMet && !hasTag(after, 'is');
    const isModifier =
      hasTag(after, 'relation', 'place') &&
      !after?.ending &&
      !hasTag(after?.after, 'within', 'owns', 'marksPerson', 'ordinary');
    if (
      isLikely ||
      (!isVerb && !isModifier && !isUnknown(after)) ||
      (isCapitalised(first) && !isModifier)
    )
      return EVIDENCE.opens;
  }
  if (hasTag(lead, 'pet')) return EVIDENCE.none;
  if (hasTag(lead, 'relation') && !lead?.ending) {
    if (looksLikeName) return EVIDENCE.presented;
    const isVerb =
      hasTag(after, 'is', 'ordinary', 'worn', 'article', 'place', 'marksPerson') ||
      describes(first.before);
    return isVerb ? EVIDENCE.none : EVIDENCE.described;
  }
  if (!looksLikeName)
    return !before && !after && words.length > 1 && !/^\p{Ll}/u.test(first.text)
      ? EVIDENCE.mentioned
      : EVIDENCE.none;
  if (
    isMet ||
    hasTag(before, 'is', 'opener', 'subject') ||
    hasTag(after, 'is') ||
    (!before && !after)
  )
    return EVIDENCE.presented;
  return isLikely ? EVIDENCE.described : EVIDENCE.none;
}

/** "I think", "that one": words that only put off the name. */
const isHedge = (word: SentenceWord): boolean =>
  hasTag(word, 'ordinary') &&
  (hasTag(word.before, 'speaker', 'opener') || hasTag(word.after, 'is'));

/** "Mum, short grey hair", but not "Mum's friend" or "mum from school". */
function addressIn(words: SentenceWord[]): Candidate | undefined {
  const first = words.find((word) => !hasTag(word, 'opener', 'is'));
  if (
    !first ||
    !hasTag(first, 'address') ||
    (isPostposition(first.after) && !isCue(first.after?.after) && !describes(first.after?.after))
  )
    return undefined;
  const name = [first, ...wordsBeside(first, 'after', (word) => hasTag(word, 'respect'))];
  return hasTag(first.after, 'link', 'at') && !hasTag(first.after, 'marksPerson')
    ? undefined
    : { name, first, last: name.at(-1) ?? first };
}

function likeliestName(words: SentenceWord[]): Candidate | undefined {
  const candidates: Candidate[] = [];
  for (const word of words) {
    if (!couldBeName(word) || word.index <= (candidates.at(-1)?.last.index ?? -1)) continue;
    const name = nameFrom(word);
    candidates.push({ name, first: name[0] ?? word, last: name.at(-1) ?? word });
  }
  const [best] = candidates
    .map((candidate) => ({ ...candidate, evidence: evidenceFor(candidate, words) }))
    .filter(({ evidence }) => evidence > EVIDENCE.none)
    .sort((one, other) => other.evidence - one.evidence);

  const address = addressIn(words);
  if (
    address &&
    (best?.evidence ?? 0) < EVIDENCE.opens &&
    best?.first.index !== address.last.index + 1
  )
    return address;
  const isForgotten = words.some(
    (word) =>
      hasTag(word, 'naming') &&
      near(words, word).some(
        (other) =>
          hasTag(other, 'unsure') ||
          (hasTag(other.before, 'denies') && hasTag(other, 'knows', 'opener')),
      ),
  );
  const isKnown = best?.name.some((word) => word.isKnownName);
  return isForgotten &&
    best?.evidence !== EVIDENCE.named &&
    !(isKnown && best?.evidence === EVIDENCE.opens)
    ? undefined
    : best;
}

/** Takes the likeliest name, with the words that only present it: "this is", "her name is". */
export function takeName(words: SentenceWord[]): { name: string; keys: string[] } {
  const best = likeliestName(words);
  if (!best) return { name: '', keys: [] };
  const { first, last } = best;
  const onlySeemsToEnd =
    hasTag(last, 'owns') &&
    !last.isKnownName &&
    !/['’]/.test(last.text) &&
    !isCue(last.after) &&
    !describes(last.after);
  const texts = best.name.map((word) =>
    word.ending && !onlySeemsToEnd ? word.ending.stem : word.text,
  );

  // "Sam and I row together" makes no sense without Sam.
  if (!(hasTag(last.after, 'and') && hasTag(last.after?.after, 'speaker'))) take(best.name);
  const presenting = walk(first, 'before', (word) =>
    hasTag(word, 'opener', 'is', 'naming', 'their'),
  );
  take(presenting);
  // "मेरे बॉस का नाम" and "મારા બોસનું નામ" leave the boss.
  const owner = presenting.find((word) => hasTag(word, 'naming'))?.before;
  if (owner && isPostposition(owner)) take([owner]);
  else if (owner?.ending) owner.text = owner.ending.stem;
  if (hasTag(first.before, 'knows'))
    take(walk(first, 'before', (word) => hasTag(word, 'knows', 'speaker')));
  take(
    walk(
      last,
      'after',
      (word) => hasTag(word, 'is', 'naming') || (word.before === last && isPostposition(word)),
    ),
  );

  // Dictation often gives no capitals, or only the sentence's first.
  const hasCapitals = texts.slice(1).some((text) => /^\p{Lu}/u.test(text));
  const name = texts.map((text) =>
    hasCapitals ? text : text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase()),
  );
  return { name: name.join(' '), keys: best.name.map(({ key }) => key) };
}
