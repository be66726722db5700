import { languageOf } from '$lib/i18n/languages';
import { m } from '$lib/paraglide/messages';
import type { Locale } from '$lib/paraglide/runtime';
import type { Passage } from './passages';

export interface Question {
  prompt: string;
  answer: string;
  /** The ids of the passages that hold the answer. */
  cites: string[];
}

export interface About {
  /** Whom the note is about. */
  name: string;
  /** The user's language, for a note whose own can't be told. */
  language: Locale;
}

export function questionsFrom(passages: readonly Passage[], about: About): Question[] {
  return passages.slice(0, 3).map(({ id, text }) => {
    const answer = text.replace(/[.।!?]+$/, '').replace(/^.* /, '');
    const locale = /\p{L}/u.test(text) ? languageOf(text) : about.language;
    const sentence = text.replaceAll(answer, '____');
    return { prompt: m.recall_gap({ sentence }, { locale }), answer, cites: [id] };
  });
}
