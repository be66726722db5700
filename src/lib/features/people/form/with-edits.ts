import type { LatestAnswer } from '$lib/core/people/consent/consent';
import { detailsOf, type Details } from '$lib/core/people/details';
import { withLineAfterEdit } from '$lib/core/people/line/line-writer';
import { withChanges } from '$lib/platform/collections/with-changes';

/**
 * Applies to `stored` only the fields, cues and taps that differ between `before` and `after`, so
 * that another tab's edits to the others stay. The line is then brought up to date.
 */
export function withEdits(
  stored: Details & LatestAnswer,
  before: Details,
  after: Details,
): Details {
  return withLineAfterEdit(stored, {
    ...withChanges(detailsOf(stored), before, after),
    cues: withChanges(stored.cues, before.cues, after.cues),
    tappedTraits: withChanges(stored.tappedTraits, before.tappedTraits, after.tappedTraits),
  });
}
