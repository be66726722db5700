import { fold, tidy } from '$lib/platform/i18n/text';
import { byWorth, newsIn, type News } from './news';
import type { Passage } from './passages';
import { diaryPrompt, gapPrompt, naturalPrompt, openPrompt } from './prompts';
import type { About, Prompt } from './prompts';
import { isRecorded } from './statements';

export interface RecallQuestion extends Prompt {
  /** The ids of the passages that hold the answer. */
  cites: string[];
}

/** As many as a greeting has room for. More would crowd the names out of Practice. */
export const MAX_QUESTIONS = 5;
/** A real question is easier to answer than a gap, enough to prefer it for a slightly lesser detail. */
const NATURAL_BONUS = 1.25;

const contains = (text: string, part: string): boolean => fold(text).includes(fold(part));

/** Every way to ask about a statement, the best first. Talk is only quoted: its speaker is unknown. */
function waysToAsk(news: News, about: About, recorded: boolean): Prompt[] {
  const ways = news.details.flatMap((detail) => [
    { way: !recorded && naturalPrompt(news, detail, about), worth: detail.worth + NATURAL_BONUS },
    { way: gapPrompt(news, detail, about), worth: detail.worth },
  ]);
  const ranked = ways.toSorted((one, other) => other.worth - one.worth).map(({ way }) => way);
  return [!recorded && diaryPrompt(news, about), ...ranked].flatMap((way) => (way ? [way] : []));
}

/** The few questions most worth answering before the next meeting, in the order of the note. */
export function questionsFrom(passages: readonly Passage[], about: About): RecallQuestion[] {
  const recorded = isRecorded(passages);
  const news = newsIn(passages, about.name);
  const texts = new Map(passages.map(({ id, text }) => [id, tidy(text)]));
  const chosen = new Map<News, Prompt>();

  function choose(item: News, ways: Prompt[]): void {
    const source = item.cites.map((id) => texts.get(id)).join(' ');
    const passesSelfTest = ({ prompt, answer }: Prompt): boolean =>
      source.includes(answer) && !contains(prompt, answer) && !contains(about.name, answer);
    // The questions are seen together, so none may repeat another or show its answer.
    const isNew = ({ prompt, answer }: Prompt): boolean =>
      [...chosen.values()].every(
        (other) =>
          prompt !== other.prompt &&
          !contains(`${other.prompt} ${other.answer}`, answer) &&
          !contains(prompt, other.answer),
      );
    const way = ways.find((candidate) => passesSelfTest(candidate) && isNew(candidate));
    if (way) chosen.set(item, way);
  }

  for (const item of byWorth(news)) {
    if (chosen.size < MAX_QUESTIONS) choose(item, waysToAsk(item, about, recorded));
  }
  const [best] = byWorth(news);
  if (best && chosen.size === 0 && !recorded) choose(best, [openPrompt(best, about)]);

  return news.flatMap((item) => {
    const way = chosen.get(item);
    return way ? [{ ...way, cites: item.cites }] : [];
  });
}
