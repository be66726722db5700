import { fold } from '$lib/core/words/fold';
import { tidy } from '$lib/platform/i18n/text';
import type { Detail } from './details';
import { byWorth, newsIn, type News } from './news';
import type { Passage } from './passages';
import { gapPrompt, openPrompt, type About, type Prompt } from './prompts';
import { isRecorded } from './statements';

export interface RecallQuestion extends Prompt {
  /** The ids of the passages that hold the answer. */
  cites: string[];
}

/**
 * The most questions from one note: as many as a greeting has room for. More would crowd the names
 * out of Practice.
 */
export const MAX_QUESTIONS = 5;

const contains = (text: string, part: string): boolean => fold(text).includes(fold(part));

/**
 * Makes a fill-the-gap prompt for each detail, the best first. The prompts keep the note's own
 * words, since any rewording could change the meaning.
 */
function waysToAsk(news: News, about: About): Prompt[] {
  // A word that may have been misheard must not be taught.
  const isSure = ({ from, to }: Detail): boolean =>
    !news.words.slice(from, to).some(({ key }) => news.doubtful.includes(key));
  return news.details.filter(isSure).flatMap((detail) => gapPrompt(news, detail, about) ?? []);
}

/** The few questions most worth answering before the next meeting, in the order of the note. */
export function questionsFrom(passages: readonly Passage[], about: About): RecallQuestion[] {
  const recorded = isRecorded(passages);
  const news = newsIn(passages);
  const texts = new Map(passages.map(({ id, text }) => [id, tidy(text)]));
  const chosen = new Map<News, Prompt>();

  function choose(item: News, ways: Prompt[]): void {
    const source = item.cites.map((id) => texts.get(id)).join(' ');
    const isFair = ({ prompt, answer }: Prompt): boolean =>
      source.includes(answer) && !contains(prompt, answer) && !contains(about.name, answer);
    // The questions are seen together, so none may repeat another or show its answer.
    const isNew = ({ prompt, answer }: Prompt): boolean =>
      [...chosen.values()].every(
        (other) =>
          prompt !== other.prompt &&
          !contains(`${other.prompt} ${other.answer}`, answer) &&
          !contains(prompt, other.answer),
      );
    const way = ways.find((candidate) => isFair(candidate) && isNew(candidate));
    if (way) chosen.set(item, way);
  }

  for (const item of byWorth(news)) {
    if (chosen.size < MAX_QUESTIONS) choose(item, waysToAsk(item, about));
  }
  const [best] = byWorth(news);
  if (best && chosen.size === 0 && !recorded) choose(best, [openPrompt(best, about)]);

  return news.flatMap((item) => {
    const way = chosen.get(item);
    return way ? [{ ...way, cites: item.cites }] : [];
  });
}
