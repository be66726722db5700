import type { LatestAnswer } from './consent';
import { detailsOf, type Details } from './details';
import { withLineAfterEdit } from './line/line-writer';

/**
 * `stored`, with what differs between `before` and `after`, so that another tab's other edits stay.
 * Its line follows.
 */
export function withEdits(
  stored: Details & LatestAnswer,
  before: Details,
  after: Details,
): Details {
  const cues = { ...stored.cues, ...changesBetween(before.cues, after.cues) };
  return withLineAfterEdit(stored, {
    ...detailsOf(stored),
    ...changesBetween(before, after),
    cues,
  });
}

function changesBetween<T extends object>(before: T, after: T): Partial<T> {
  const changed = ([key, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(before[key as keyof T]);
  return Object.fromEntries(Object.entries(after).filter(changed)) as Partial<T>;
}
