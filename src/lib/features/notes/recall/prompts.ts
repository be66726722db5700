/** Words a question about one piece of news, in the language of the note. */
import { m } from '$lib/paraglide/messages';
import type { Locale } from '$lib/paraglide/runtime';
import { languageOf } from '$lib/platform/i18n/languages';
import { textOf, type Detail } from './details';
import type { News } from './news';
import { withDoubts } from './passages';
import { anyHasTag, hasTag, isMeaningful } from './words';

export interface About {
  /** Whom the note is about. */
  name: string;
  /** The user's language. Questions about Hindi or Gujarati in Latin letters are worded in it. */
  language: Locale;
}

export interface Prompt {
  prompt: string;
  answer: string;
}

const GAP = '____';

/**
 * The share of Latin words from which a statement counts as English. It is high because Hindi and
 * Gujarati borrow English nouns freely.
 */
const ENGLISH_SHARE = 0.7;

function localeOf({ text, words }: News, { language }: About): Locale {
  const latin = words.filter(({ key }) => /^[a-z\d]/.test(key));
  if (latin.length < words.length * ENGLISH_SHARE) return languageOf(text);
  return anyHasTag(words, 'romanised') ? language : 'en';
}

/** The statement itself with one detail left out, which can't change what it says. */
export function gapPrompt(news: News, { from, to }: Detail, about: About): Prompt | undefined {
  const { text, words } = news;
  const clues = [...words.slice(0, from), ...words.slice(to)];
  if (clues.length < 2 && !clues.some((clue) => isMeaningful(clue) || hasTag(clue, 'verb')))
    return undefined;
  const sentence = withDoubts(
    text.slice(0, words[from]?.start) + GAP + text.slice(words[to - 1]?.end),
    news.doubtful,
  );
  return {
    prompt: m.recall_gap({ sentence }, { locale: localeOf(news, about) }),
    answer: textOf(news, from, to),
  };
}

/** Asks for the whole statement, for a note with no detail to single out. */
export function openPrompt(news: News, about: About): Prompt {
  return { prompt: m.recall_open(about, { locale: localeOf(news, about) }), answer: news.text };
}
