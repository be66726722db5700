/** What the user is told when a list can't be read. */
import { MOST_CARDS } from '$lib/core/links/payloads';
import { TooManyCards } from '$lib/features/helper/cards-file';
import { m } from '$lib/paraglide/messages';
import {
  MAX_LIST_MEGABYTES,
  MAX_LIST_ROWS,
  MAX_UNPACKED_MEGABYTES,
  RefusedList,
  type ListProblem,
} from './limits';

const TEXTS: Record<ListProblem, () => string> = {
  'too-big': () => m.list_too_big({ megabytes: MAX_LIST_MEGABYTES }),
  'too-big-unpacked': () => m.list_file_unpacks_too_big({ megabytes: MAX_UNPACKED_MEGABYTES }),
  'too-many': () => m.list_too_many({ rows: MAX_LIST_ROWS }),
  'too-wide': m.list_file_too_wide,
  'old-excel': m.list_old_excel,
  'other-zip': m.list_file_other_zip,
  newer: m.list_newer,
  unreadable: m.list_unreadable,
};

export function refusalText(error: unknown): string {
  if (error instanceof TooManyCards) return m.list_file_too_many_cards({ cards: MOST_CARDS });
  return TEXTS[error instanceof RefusedList ? error.problem : 'unreadable']();
}
