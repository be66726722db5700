import type { Passage } from './passages';

export interface SummaryLine {
  text: string;
  cites: string[];
}

export function summaryOf(passages: readonly Passage[]): SummaryLine[] {
  return passages.slice(0, 5).map(({ id, text }) => ({ text, cites: [id] }));
}
