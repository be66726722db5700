import { groupsOf } from '$lib/core/people/circles/groups';
import { everybodyIn } from '$lib/core/people/people';
import type { Person } from '$lib/core/people/person';
import { groupGathering, planOf, todaysGathering } from '$lib/features/practice/seating/plan';
import type { Records } from '$lib/platform/vault/records';

/** Those who were given a seat and can't sit in it, since two devices disagreed about the plan. */
export function displacedIn(records: Records): Person[] {
  const groups = groupsOf(everybodyIn(records)).map(groupGathering);
  const displaced = [todaysGathering(Date.now), ...groups].flatMap((gathering) =>
    planOf(records, gathering).unseated.filter(
      ({ id }) => typeof gathering.seatOf(records, id)?.seat === 'number',
    ),
  );
  return [...new Set(displaced)];
}
