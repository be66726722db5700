/** Who has lost something in a restore, because two devices gave it to different people. */
import { groupsOf } from '$lib/core/people/circles/groups';
import { everybodyIn } from '$lib/core/people/people';
import { PERSON, type Person } from '$lib/core/people/person';
import { groupGathering, planOf, todaysGathering } from '$lib/features/practice/seating/plan';
import type { Records } from '$lib/platform/vault/records';
import { survivorIn } from './arrivals';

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

/** Those who have a buzz of their own in the file and none here, since somebody else has it. */
export function withBuzzTaken(records: Records, file: Records): Person[] {
  const taken = new Set(records.all(PERSON).map(({ ownBuzz }) => ownBuzz));
  return file.all(PERSON).flatMap(({ id, ownBuzz }) => {
    if (!ownBuzz || !taken.has(ownBuzz)) return [];
    const here = records.get(PERSON, id) ?? survivorIn(records, id);
    return here && !here.ownBuzz ? here : [];
  });
}
