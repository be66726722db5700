/** Makes a note's questions. Each is one whole sentence of the note, with one gap. */
import { fold } from '$lib/core/words/fold';
import { anyHasTag, hasTag } from '$lib/core/words/tagger';
import { m } from '$lib/paraglide/messages';
import type { Locale } from '$lib/paraglide/runtime';
import { languageOf } from '$lib/platform/i18n/languages';
import type { Detail } from './details';
import { byWorth, newsIn, type News } from './news';
import { withDoubts, type Passage } from './passages';
import { isMeaningful } from './words';

export interface RecallQuestion {
  prompt: string;
  answer: string;
  /** The ids of the passages that hold its sentence. */
  cites: string[];
}

export interface About {
  /** Whom the note is about. */
  name: string;
  /** The user's language. Questions about Hindi or Gujarati in Latin letters are worded in it. */
  language: Locale;
}

/**
 * The most questions from one note: as many as a greeting has room for. More would crowd the names
 * out of Practice.
 */
export const MAX_QUESTIONS = 5;

const GAP = '____';

/**
 * The share of Latin words from which a sentence counts as English. It is high because Hindi and
 * Gujarati borrow English nouns freely.
 */
const ENGLISH_SHARE = 0.7;

const contains = (text: string, part: string): boolean => fold(text).includes(fold(part));

function localeOf({ text, words }: News, { language }: About): Locale {
  const latin = words.filter(({ key }) => /^[a-z\d]/.test(key));
  if (latin.length < words.length * ENGLISH_SHARE) return languageOf(text);
  return anyHasTag(words, 'romanised') ? language : 'en';
}

/** The sentence with a gap for one detail, unless that would make an unfair question. */
function gapQuestion(news: News, { from, to }: Detail, about: About): RecallQuestion | undefined {
  const { text, words, cites, doubtful } = news;
  const clues = words.toSpliced(from, to - from);
  const hasClues =
    clues.length > 1 || clues.some((one) => isMeaningful(one) || hasTag(one, 'verb'));
  // A word that may have been misheard must not be taught.
  const isSure = !words.slice(from, to).some(({ key }) => doubtful.includes(key));
  if (!hasClues || !isSure || text.includes(GAP)) return undefined;

  const start = words[from]?.start;
  const end = words[to - 1]?.end;
  const answer = text.slice(start, end);
  const sentence = withDoubts(text.slice(0, start) + GAP + text.slice(end), doubtful);
  const prompt = m.recall_gap({ sentence }, { locale: localeOf(news, about) });
  const isGivenAway = contains(prompt, answer) || contains(about.name, answer);
  return isGivenAway ? undefined : { prompt, answer, cites };
}

/** Every fair question about a sentence, the best first. */
const waysToAsk = (news: News, about: About): RecallQuestion[] =>
  news.details.flatMap((detail) => gapQuestion(news, detail, about) ?? []);

/** Whether two questions can't be seen together, as one repeats the other or shows its answer. */
const clash = (one: RecallQuestion, other: RecallQuestion): boolean =>
  one.prompt === other.prompt ||
  contains(`${other.prompt} ${other.answer}`, one.answer) ||
  contains(one.prompt, other.answer);

/** The few questions most worth answering before the next meeting, in the order of the note. */
export function questionsFrom(passages: readonly Passage[], about: About): RecallQuestion[] {
  const news = newsIn(passages);
  const chosen = new Map<News, RecallQuestion>();
  for (const item of byWorth(news)) {
    if (chosen.size === MAX_QUESTIONS) break;
    const others = [...chosen.values()];
    const question = waysToAsk(item, about).find(
      (one) => !others.some((other) => clash(one, other)),
    );
    if (question) chosen.set(item, question);
  }
  return news.flatMap((item) => chosen.get(item) ?? []);
}

/** Every fair question that the note allows, whether or not it is among the best. */
export function possibleQuestions(passages: readonly Passage[], about: About): RecallQuestion[] {
  return newsIn(passages).flatMap((item) => waysToAsk(item, about));
}
