/** Finds the details of a sentence that a question could ask for, such as a name or a date. */
import { anyHasTag, hasTag, isUnlisted } from '$lib/core/words/tagger';
import { isLatin } from '$lib/core/words/tokens';
import { ENGLISH_PAST } from './vocabulary/en';
import type { RecallWord } from './words';

/**
 * How well each kind of detail makes an answer. "Next week" is soon out of date, so what happens
 * then is the better thing to recall.
 */
const WORTH = { name: 5, place: 4.5, date: 4, topic: 3, amount: 2.5, thing: 2, soon: 1.5 };

/** The most words in an answer. Longer ones can't be recalled word for word. */
const MAX_ANSWER_WORDS = 5;

/** The words of a sentence from `from` up to `to`, which a question could ask for. */
export interface Detail {
  kind: keyof typeof WORTH;
  worth: number;
  from: number;
  to: number;
}

export interface TaggedSentence {
  text: string;
  words: RecallWord[];
}

type Run = [from: number, to: number];

/** Each longest stretch of words that fit, with no punctuation between them. */
function runsOf(
  { text, words }: TaggedSentence,
  fits: (word: RecallWord, at: number) => boolean,
): Run[] {
  const runs: Run[] = [];
  for (const [at, word] of words.entries()) {
    if (!fits(word, at)) continue;
    const last = runs.at(-1);
    if (last?.[1] === at && /^\.? $/.test(text.slice(words[at - 1]?.end, word.start))) last[1]++;
    else runs.push([at, at + 1]);
  }
  return runs;
}

const detail = (kind: Detail['kind'], [from, to]: Run, worth = WORTH[kind]): Detail => ({
  kind,
  worth,
  from,
  to,
});

function timesAndAmounts(sentence: TaggedSentence): Detail[] {
  const { words } = sentence;
  const isTime = (word?: RecallWord): boolean =>
    hasTag(word, 'date', 'nearby', 'pointer', 'unit', 'number');
  const fits = (word: RecallWord, at: number): boolean =>
    isTime(word) ||
    (hasTag(word, 'of') && isLatin(word) && isTime(words[at - 1]) && isTime(words[at + 1]));
  return runsOf(sentence, fits).flatMap((run) => {
    const found = words.slice(...run);
    const isYear = found.some(({ key }) => /^(?:19|20)\d\d$/.test(key));
    const isCounted = anyHasTag(found, 'passing');
    if (anyHasTag(found, 'date') || isYear)
      return detail('date', run, isCounted ? WORTH.soon : WORTH.date);
    if (anyHasTag(found, 'nearby') || (anyHasTag(found, 'pointer') && anyHasTag(found, 'unit'))) {
      return detail('soon', run);
    }
    return anyHasTag(found, 'number') ? detail('amount', run) : [];
  });
}

function namesAndPlaces(sentence: TaggedSentence): Detail[] {
  const { words } = sentence;
  const capitalsTell = words.some(({ text }) => !/^[\p{Lu}\p{N}]/u.test(text));
  const isNamed = (at: number): boolean =>
    hasTag(words[at - 1], 'naming') ||
    (hasTag(words[at - 2], 'naming') && hasTag(words[at - 1], 'is'));
  const isProper = (word: RecallWord, at: number): boolean =>
    capitalsTell &&
    at > 0 &&
    /^\p{Lu}/u.test(word.text) &&
    (isUnlisted(word) || hasTag(word, 'topic')) &&
    word.ending !== 'of';
  const fits = (word: RecallWord, at: number): boolean =>
    hasTag(word, 'place') || isProper(word, at) || (isNamed(at) && isUnlisted(word));
  return runsOf(sentence, fits).map((run) => {
    if (isNamed(run[0])) return detail('name', run);
    const isLedTo = hasTag(words[run[0] - 1], 'leadsToPlace');
    const isPlace =
      anyHasTag(words.slice(...run), 'place') || (isLedTo && !hasTag(words[run[1]], 'topic'));
    // A name in passing is less often the news than a name that is given.
    return isPlace ? detail('place', run) : detail('name', run, WORTH.amount);
  });
}

function things(sentence: TaggedSentence, taken: Detail[]): Detail[] {
  const { words } = sentence;
  const isNoun = (at: number): boolean =>
    (isUnlisted(words[at]) || (hasTag(words[at], 'topic') && !isEvent(at))) &&
    !taken.some(({ kind, from, to }) => kind !== 'name' && from <= at && at < to);
  // "Married" and "retiring" tell what happened, and leave nothing to go on when blanked.
  const isEvent = (at: number): boolean =>
    hasTag(words[at], 'verb') || ENGLISH_PAST.test(words[at]?.key ?? '');
  const fits = (word: RecallWord, at: number): boolean =>
    isNoun(at) || (hasTag(word, 'of') && isNoun(at - 1) && isNoun(at + 1));
  return runsOf(sentence, fits).map(([from, to]) => {
    const lastTopic = words.slice(0, to).findLastIndex((word) => hasTag(word, 'topic'));
    if (lastTopic < from) return detail('thing', [from, to]);
    // Where the verb comes last, an unlisted word after the topic is most likely a part of it.
    const last = words[lastTopic];
    const endsThere = !isLatin(last) && last?.ending !== 'of';
    return detail('topic', [from, endsThere ? lastTopic + 1 : to]);
  });
}

/** Everything in a sentence that could be asked for, the best first. */
export function detailsOf(sentence: TaggedSentence): Detail[] {
  const exact = [...timesAndAmounts(sentence), ...namesAndPlaces(sentence)];
  return [...exact, ...things(sentence, exact)]
    .filter(({ from, to }) => to - from <= MAX_ANSWER_WORDS)
    .toSorted((one, other) => other.worth - one.worth || other.from - one.from);
}
