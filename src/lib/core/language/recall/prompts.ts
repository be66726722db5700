import { m } from '$lib/paraglide/messages';
import type { Locale } from '$lib/paraglide/runtime';
import { languageOf } from '$lib/platform/i18n/languages';
import { tidy } from '$lib/platform/i18n/text';
import { askInEnglish } from './ask-in-english';
import { askInPlace } from './ask-in-place';
import { textOf, type Detail } from './details';
import type { News } from './news';
import { anyHasTag, hasTag, isTelling } from './words';

export interface About {
  /** Whom the note is about. */
  name: string;
  /** The user's language, which words the questions about Hindi or Gujarati in Latin letters. */
  language: Locale;
}

export interface Prompt {
  prompt: string;
  answer: string;
}

const GAP = '____';
const ASK = { when: m.recall_when, where: m.recall_where, what: m.recall_what };
/** Hindi and Gujarati borrow English nouns freely, so it takes this share of Latin words to be English. */
const ENGLISH_SHARE = 0.7;

function localeOf({ text, words }: News, { language }: About): Locale {
  const latin = words.filter(({ key }) => /^[a-z\d]/.test(key));
  if (latin.length < words.length * ENGLISH_SHARE) return languageOf(text);
  return anyHasTag(words, 'romanised') ? language : 'en';
}

/** One plain claim, with nothing to deny or qualify it, and no "I" whose owner could be mistaken. */
function isPlain({ text, words }: News): boolean {
  return !anyHasTag(words, 'caution', 'tie', 'speaker', 'and') && !/[,:;()"“”–—]| - /.test(text);
}

/** A plain statement, turned into a question about one of its details. */
export function naturalPrompt(news: News, detail: Detail, about: About): Prompt | undefined {
  const locale = localeOf(news, about);
  const ask = locale === 'en' ? askInEnglish : askInPlace;
  const asking = isPlain(news) && ask(news, detail, about.name);
  if (!asking) return undefined;
  return {
    prompt: tidy(ASK[asking.asks](asking, { locale })).replace(/ \?$/, '?'),
    answer: textOf(news, asking.from ?? detail.from, detail.to),
  };
}

/** For a jotting that is just an event and its time: "knee surgery next week". */
export function diaryPrompt(news: News, about: About): Prompt | undefined {
  const { words, details } = news;
  const time = details.find(({ kind }) => kind === 'soon');
  const isJotting = !anyHasTag(words, 'verb', 'closing') || details.length === 1;
  if (!time || !isJotting || !isPlain(news) || time.to - time.from === words.length)
    return undefined;
  const isLast = time.to === words.length && !hasTag(words[time.from - 1], 'grammar');
  if (time.from > 0 && !isLast) return undefined;
  const when = textOf(news, time.from, time.to).toLowerCase();
  return {
    prompt: m.recall_diary({ name: about.name, when }, { locale: localeOf(news, about) }),
    answer: time.from === 0 ? textOf(news, time.to) : textOf(news, 0, time.from),
  };
}

/** The statement itself with one detail left out, which can't change what it says. */
export function gapPrompt(news: News, { from, to }: Detail, about: About): Prompt | undefined {
  const { text, words } = news;
  const clues = [...words.slice(0, from), ...words.slice(to)];
  if (clues.length < 2 && !clues.some((clue) => isTelling(clue) || hasTag(clue, 'verb')))
    return undefined;
  const sentence = text.slice(0, words[from]?.start) + GAP + text.slice(words[to - 1]?.end);
  return {
    prompt: m.recall_gap({ sentence }, { locale: localeOf(news, about) }),
    answer: textOf(news, from, to),
  };
}

/** For a note with no detail to single out. */
export function openPrompt(news: News, about: About): Prompt {
  return { prompt: m.recall_open(about, { locale: localeOf(news, about) }), answer: news.text };
}
