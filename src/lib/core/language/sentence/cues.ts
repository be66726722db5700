import { CUE_KINDS, type CueKind, type Cues } from '$lib/core/people/details';
import { hasTag, take, trimEnd, walk, type SentenceWord } from './words';

/** Unknown words that may describe a cue: "wears a tatty mustard parka". */
const MOST_UNKNOWN_WORDS = 3;

const describes = (word: SentenceWord | undefined): boolean => hasTag(word, 'colour', 'quality');
const looksLikeVerb = (word: SentenceWord): boolean => /(?:[^s]s|ed)$/.test(word.text);
const isCue = (word: SentenceWord | undefined): boolean => hasTag(word, ...CUE_KINDS);

/** "black and white", "हरे रंग की". */
function continuesDescription(word: SentenceWord): boolean {
  return (
    describes(word) ||
    (hasTag(word, 'and', 'owns') && describes(word.before) && !word.before?.taken)
  );
}

/** The words before a cue that describe it. Unknown ones count if it is plain where they start. */
function descriptionBefore(cue: SentenceWord): SentenceWord[] {
  const known = walk(cue, 'before', continuesDescription);
  const all = walk(cue, 'before', (word) => continuesDescription(word) || word.roles.size === 0);
  const unknown = all.filter((word) => word.roles.size === 0);
  const first = all.at(-1) ?? cue;
  const announced = first.before
    ? hasTag(first.before, 'wears') ||
      (hasTag(first.before, 'article') && !hasTag(first.before.before, 'link'))
    : !looksLikeVerb(first);
  if (announced && unknown.length <= MOST_UNKNOWN_WORDS) return all.reverse();
  // One unknown word between a known one and the cue: "blue polo shirt".
  const bridged = trimEnd(all, (word) => !describes(word));
  const unknownInside = unknown.filter((word) => bridged.includes(word));
  return (unknownInside.length <= 1 && known.length === 0 ? bridged : known).reverse();
}

/** "hair is long", "बाल लंबे हैं", "hair in a bun". In "glasses red scarf" the colour is the scarf's. */
function descriptionAfter(cue: SentenceWord, kind: CueKind): SentenceWord[] {
  const following = walk(cue, 'after', (word) => {
    const joins = hasTag(word, 'is', 'article') || /^(?:in|with|tied)$/i.test(word.text);
    return joins || continuesDescription(word) || (hasTag(word, kind) && kind !== 'clothes');
  });
  const description = trimEnd(following, (word) => !describes(word) && !hasTag(word, kind));
  const next = description.at(-1)?.after;
  if (!isCue(next) && !hasTag(next, 'relation')) return description;
  const [first] = description;
  const nextHasOwn =
    describes(first) && description.every(describes) && hasTag(cue.before, 'their');
  if (nextHasOwn && first) return [first];
  return trimEnd(description, (word) => !hasTag(word, kind));
}

/** Not "my voice coach", "the hat shop" or "she sells saris". */
function isAboutLooks(cue: SentenceWord, description: SentenceWord[]): boolean {
  if (hasTag(cue.after, 'relation', 'place') && description.length === 0) return false;
  if (hasTag(cue.after, 'owns') && hasTag(cue.after?.after, 'place')) return false;
  const { before } = description[0] ?? cue;
  if (hasTag(before, 'my')) return false;
  const isObject = hasTag(before, 'ordinary') || before?.roles.size === 0;
  return description.length > 0 || !isObject || before?.taken === true || hasTag(cue.after, 'worn');
}

function takeCue(cue: SentenceWord, kind: CueKind): string {
  const before = descriptionBefore(cue);
  if (!isAboutLooks(cue, before)) return '';
  const compound = walk(cue, 'after', (word) => hasTag(word, kind));
  const after = [...compound, ...descriptionAfter(compound.at(-1) ?? cue, kind)];
  const leadIn = walk(
    before[0] ?? cue,
    'before',
    (word) => hasTag(word, 'wears', 'article', 'caveat', 'their', 'is') || word.text === 'to',
  ).reverse();
  const leadOut = walk(after.at(-1) ?? cue, 'after', (word) => {
    // English puts its caveats first, so one that follows belongs to the next cue.
    if (hasTag(word, 'caveat')) return !/^(?!na[ht])[a-z]/i.test(word.text);
    return hasTag(word, 'worn', 'is');
  });
  // From a caveat on, every word matters: "doesn't wear glasses", "चश्मा नहीं पहनते".
  const caveatAt = leadIn.findIndex((word) => hasTag(word, 'caveat'));
  const keptBefore = caveatAt < 0 ? [] : leadIn.slice(caveatAt);
  const keptAfter = leadOut.some((word) => hasTag(word, 'caveat')) ? leadOut : [];
  take([...trimStart(leadIn), ...leadOut]);
  return take([...keptBefore, ...before, cue, ...after, ...keptAfter]);
}

/** The "है" of "काम करता है नीली शर्ट" ends the clause before. */
function trimStart(leadIn: SentenceWord[]): SentenceWord[] {
  return hasTag(leadIn[0], 'is') && !hasTag(leadIn[0]?.before, 'subject')
    ? leadIn.slice(1)
    : leadIn;
}

/** Takes each word for clothes, hair, glasses or voice, with what describes it. */
export function takeCues(words: SentenceWord[]): Cues {
  const cues: Cues = { clothes: '', hair: '', glasses: '', voice: '' };
  for (const word of words) {
    const kind = CUE_KINDS.find((kind) => hasTag(word, kind));
    if (kind && !word.taken)
      cues[kind] = [cues[kind], takeCue(word, kind)].filter(Boolean).join(', ');
  }
  return cues;
}
