import type { LatestAnswer } from '$lib/core/people/consent/consent';
import { detailsOf, type Details } from '$lib/core/people/details';
import { withLineAfterEdit } from '$lib/core/people/line/line-writer';

/**
 * Applies to `stored` only the fields that differ between `before` and `after`, so that another
 * tab's edits to other fields stay. The line is then brought up to date.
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
