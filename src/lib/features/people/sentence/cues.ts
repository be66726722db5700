/** Finds each cue with the words that describe it. */
import { blankCues, CUE_KINDS, type CueKind, type Cues } from '$lib/core/people/details';
import { isLatin } from '$lib/core/words/tokens';
import { isDenied } from './denial';
import { looksLikeWord } from './name-words';
import {
  describes,
  hasTag,
  isCue,
  isUnknown,
  take,
  trimEnd,
  walk,
  type SentenceWord,
} from './words';

/** Unknown words that may describe a cue: "wears a tatty mustard parka". */
const MOST_UNKNOWN_WORDS = 3;

const isPlainUnknown = (word: SentenceWord): boolean => isUnknown(word) && !word.isKnownName;

/** "black and white", "हरे रंग की". */
function continuesDescription(word: SentenceWord): boolean {
  const joinsTwo =
    hasTag(word, 'and', 'owns') && word.listed && describes(word.before) && !word.before?.taken;
  return (describes(word) && !hasTag(word, 'build')) || joinsTwo;
}

/** The words before a cue that describe it. Unknown ones count if it is plain where they start. */
function descriptionBefore(cue: SentenceWord): SentenceWord[] {
  const isNoun = (word: SentenceWord): boolean =>
    hasTag(word, 'body') && word.after === cue && isLatin(word);
  const known = walk(cue, 'before', (word) => continuesDescription(word) || isNoun(word));
  const all = walk(
    cue,
    'before',
    (word) => continuesDescription(word) || isNoun(word) || isPlainUnknown(word),
  );
  const unknown = all.filter(isUnknown);
  const first = all.at(-1) ?? cue;
  const announced = first.before
    ? hasTag(first.before, 'wears') ||
      (hasTag(first.before, 'article') && !hasTag(first.before.before, 'link'))
    : !looksLikeWord(first) || describes(first);
  if (announced && unknown.length <= MOST_UNKNOWN_WORDS) return all.reverse();
  // One unknown word between a known one and the cue: "blue polo shirt".
  const bridged = trimEnd(all, (word) => !describes(word));
  const unknownInside = unknown.filter((word) => bridged.includes(word));
  return (unknownInside.length <= 1 && known.length === 0 ? bridged : known).reverse();
}

/**
 * "hair is long", "बाल लंबे हैं", "hair in a bun". In "glasses red scarf" the colour is the
 * scarf's.
 */
function descriptionAfter(cue: SentenceWord, kind: CueKind): SentenceWord[] {
  const following = walk(
    cue,
    'after',
    (word) =>
      hasTag(word, 'is', 'article', 'joins') ||
      continuesDescription(word) ||
      (hasTag(word, kind) && kind !== 'clothes'),
  );
  const description = trimEnd(following, (word) => !describes(word) && !hasTag(word, kind));
  const next = description.at(-1)?.after;
  if (!isCue(next) && !hasTag(next, 'relation', 'body') && !isUnknown(next)) return description;
  const [first] = description;
  const nextHasOwn =
    describes(first) && description.every(describes) && hasTag(cue.before, 'their');
  return nextHasOwn && first ? [first] : trimEnd(description, (word) => !hasTag(word, kind));
}

/** Where on the body it is: "on his left cheek" after it, or "माथे पर" and "કપાળે" before it. */
function withPlace(phrase: SentenceWord[]): SentenceWord[] {
  const [first, last] = [phrase[0], phrase.at(-1)];
  if (!first || !last) return phrase;
  const isOnBody = (word: SentenceWord): boolean =>
    hasTag(word, 'body', 'within', 'at', 'link', 'their', 'article') ||
    (describes(word) && hasTag(word.after, 'body'));
  const before =
    isLatin(first) && !hasTag(first.before, 'within')
      ? []
      : trimEnd(walk(first, 'before', isOnBody), (word) => !hasTag(word, 'body'));
  const after =
    hasTag(last.after, 'at', 'link') &&
    !hasTag(last.after, 'marksPerson') &&
    hasTag(last.after?.after, 'their', 'article')
      ? trimEnd(walk(last, 'after', isOnBody), (word) => !hasTag(word, 'body'))
      : [];
  return [...before.reverse(), ...phrase, ...after];
}

/** Not "my voice coach", "the hat shop" or "she sells saris". */
function isAboutLooks(cue: SentenceWord, description: SentenceWord[], kind: CueKind): boolean {
  const isThing = kind !== 'build' && !hasTag(cue, 'manner');
  if (
    isThing &&
    hasTag(cue.after, 'relation', 'place') &&
    description.length === 0 &&
    // A cue that ends in d describes the noun after it: "bearded man", unlike "voice coach".
    !cue.key.endsWith('d') &&
    !cue.ending
  )
    return false;
  if (hasTag(cue.after, 'owns') && hasTag(cue.after?.after, 'place')) return false;
  const { before } = description[0] ?? cue;
  if (hasTag(before, 'my') && isThing) return false;
  return !hasTag(isLatin(cue) ? before : cue.after, 'trades');
}

/** "walks with a limp" goes on after its verb, and "लाठी लेकर चलते" before it. */
function mannerPhrase(verb: SentenceWord): SentenceWord[] {
  const isManner = (word: SentenceWord): boolean =>
    describes(word) ||
    isPlainUnknown(word) ||
    hasTag(word, 'joins', 'article', 'walk', 'voice', 'ordinary', 'marksPerson') ||
    (!!word.ending && hasTag(word, 'link'));
  const isLoose = (word: SentenceWord): boolean =>
    !describes(word) && !isCue(word) && !isUnknown(word) && !word.ending;
  const before =
    isLatin(verb) && !hasTag(verb.after, 'is')
      ? []
      : trimEnd(walk(verb, 'before', isManner), isLoose).reverse();
  if (before.length > 0) return [...before, verb];
  const after = trimEnd(
    walk(verb, 'after', isManner),
    (word) => isLoose(word) || isCue(word.after) || hasTag(word.after, 'body'),
  );
  return after.length > 0 || !hasTag(verb.after, 'their', 'article', 'link')
    ? [verb, ...after]
    : [];
}

function cuePhrase(cue: SentenceWord, kind: CueKind): SentenceWord[] {
  if (hasTag(cue, 'manner')) return mannerPhrase(cue);
  if (hasTag(cue, 'removes') && hasTag(cue.after, 'their', 'article', 'denies')) return [];
  const before = descriptionBefore(cue);
  if (!isAboutLooks(cue, before, kind)) return [];
  const compound = walk(cue, 'after', (word) => hasTag(word, kind) && !hasTag(word, 'manner'));
  return withPlace([
    ...before,
    cue,
    ...compound,
    ...descriptionAfter(compound.at(-1) ?? cue, kind),
  ]);
}

/**
 * A part of the body that is described, a size that describes nothing else, or whatever is worn.
 */
function weakerCue(word: SentenceWord): [CueKind, SentenceWord[]] | undefined {
  if (hasTag(word, 'body')) {
    const phrase = [...descriptionBefore(word), word, ...descriptionAfter(word, 'build')];
    if (phrase.length > 1) return ['build', phrase];
    // "माथे पर चंदन": whatever is on it.
    const mark = walk(
      word,
      'after',
      (next) => hasTag(next, 'within') || describes(next) || isPlainUnknown(next),
    );
    return mark.some(isUnknown) ? ['build', [word, ...mark]] : undefined;
  }
  if (hasTag(word, 'size')) {
    const next = word.after;
    const standsAlone =
      !next ||
      next.taken ||
      hasTag(next, 'is', 'and', 'but', 'joins', 'was', 'subject', 'wears') ||
      (describes(next) && !!next.after?.taken);
    const isOfStranger =
      hasTag(next, 'relation') &&
      !hasTag(word.before, 'my', 'their', 'owns') &&
      !word.before?.ending;
    return standsAlone || isOfStranger
      ? ['build', [...walk(word, 'before', describes).reverse(), word]]
      : undefined;
  }
  if (!hasTag(word, 'dresses')) return undefined;
  const side = hasTag(word, 'worn') ? 'before' : 'after';
  const worn = trimEnd(
    walk(word, side, (next) => describes(next) || isPlainUnknown(next) || hasTag(next, 'article')),
    (next) => hasTag(next, 'article'),
  );
  return worn.length > 0 ? ['clothes', side === 'before' ? worn.reverse() : worn] : undefined;
}

/** Takes a phrase, and the words that only lead to it and from it: "he always wears a". */
function takeWithLeads(phrase: SentenceWord[]): string {
  const [first, last] = [phrase[0], phrase.at(-1)];
  if (!first || !last) return '';
  const leadIn = walk(first, 'before', (word) =>
    hasTag(word, 'wears', 'article', 'caveat', 'their', 'is'),
  ).reverse();
  const leadOut = walk(last, 'after', (word) => hasTag(word, 'worn', 'is'));
  const caveatAt = leadIn.findIndex((word) => hasTag(word, 'caveat'));
  // The "है" of "काम करता है नीली शर्ट" ends the clause before.
  const endsClause =
    hasTag(leadIn[0], 'is') && !isLatin(leadIn[0]) && !hasTag(leadIn[0]?.before, 'subject');
  take([...leadIn.slice(Number(endsClause)), ...leadOut]);
  return take([...(caveatAt < 0 ? [] : leadIn.slice(caveatAt)), ...phrase]);
}

/**
 * Takes what is true of the person now. What is denied, or said of `others`, stays for the note.
 */
export function takeCues(words: SentenceWord[], others: ReadonlySet<SentenceWord>): Cues {
  const found: { kind: CueKind; text: string; at: number }[] = [];
  const left = new Set(others);

  function consider(word: SentenceWord, [kind, phrase]: [CueKind, SentenceWord[]]): void {
    if (phrase.length === 0 || phrase.some((one) => left.has(one) && isCue(one))) return;
    if (isDenied(phrase, words)) for (const one of phrase) left.add(one);
    else found.push({ kind, text: takeWithLeads(phrase), at: word.index });
  }
  const isFree = (word: SentenceWord): boolean => !word.taken && !left.has(word);

  for (const word of words) {
    const kind = CUE_KINDS.find((kind) => hasTag(word, kind));
    // A stick is taken with the walk that it belongs to.
    const leadsToVerb =
      hasTag(word, 'walk', 'voice') &&
      walk(word, 'after', (next) => hasTag(next, 'ordinary', 'marksPerson', 'manner')).some(
        (next) => hasTag(next, 'manner'),
      );
    if (kind && isFree(word) && !leadsToVerb) consider(word, [kind, cuePhrase(word, kind)]);
  }
  for (const word of words) {
    const cue = isFree(word) && weakerCue(word);
    if (cue && cue[1].every(isFree)) consider(word, cue);
  }

  const cues = blankCues();
  for (const { kind, text } of found.sort((a, b) => a.at - b.at))
    cues[kind] = [cues[kind], text].filter(Boolean).join(', ');
  return cues;
}
