import { fold } from '$lib/core/words/fold';
import { byWorth, newsIn } from './news';
import { withDoubts, type Passage } from './passages';

export interface SummaryLine {
  text: string;
  cites: string[];
}

/** The most lines in a summary: what can be read on the way to the door. */
export const MAX_SUMMARY_LINES = 5;

/** The note's main statements in its own words, in the order told. */
export function summaryOf(passages: readonly Passage[]): SummaryLine[] {
  const distinct = [...new Map(newsIn(passages).map((item) => [fold(item.text), item])).values()];
  const best = new Set(byWorth(distinct).slice(0, MAX_SUMMARY_LINES));
  return distinct
    .filter((item) => best.has(item))
    .map(({ text, cites, doubtful }) => ({ text: withDoubts(text, doubtful), cites }));
}
