import type { Detail } from './details';
import type { News } from './news';

/** A statement turned into a question: its words on either side of the question word. */
export interface Asking {
  asks: 'when' | 'where' | 'what';
  before: string;
  after: string;
  /** Where the answer starts, when that is earlier than the detail: "the violin". */
  from?: number;
}

/** Gives nothing unless the question is sure to be well formed and to mean what the note does. */
export type Asker = (news: News, detail: Detail, name: string) => Asking | undefined;
