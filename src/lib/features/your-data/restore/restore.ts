/** Joins a file to the vault as the user has chosen, in one commit. */
import { lastNoAt, setLastNo, WITHDRAWN } from '$lib/core/people/consent/withdrawals';
import { isOnPage, TYPING } from '$lib/core/people/drafts/keep-typing';
import { holdLookAlikes } from '$lib/core/people/faces/likeness';
import { changePerson } from '$lib/core/people/people';
import { PERSON, type PersonId } from '$lib/core/people/person';
import { keepPracticeDays, PRACTICE_DAYS } from '$lib/core/people/tries';
import { applyLastNo, recordYes } from '$lib/features/consent/answers';
import { ANSWERED, attributeWaitingNos, UNPLACED_NOS } from '$lib/features/consent/link-answers';
import { closeRequests } from '$lib/features/consent/requests';
import { subjectOf } from '$lib/features/consent/subject';
import { joinEntries } from '$lib/features/joining/join-entries';
import { mergeEntries } from '$lib/features/joining/merge';
import { keepOneRelationEach } from '$lib/features/joining/relations';
import { rulesOf } from '$lib/platform/vault/kinds';
import { Edit, Records } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { addressesOf, peopleIn, type Snapshot } from '../backup/contents';
import { LAST_BACKUP, noteBackup, unsavedCount } from '../backup/last-backup';
import { kindsBackedUp } from '../record-kinds';
import { arrivalsFrom, type Arrival } from './arrivals';
import { actionOf, excessOf, newCards, type Choices } from './choices';
import { bulkNeededFor, Comparison } from './comparison';
import { dropWhatDidNotStay, followMerges, joinHistories, joinRemovals } from './histories';

/**
 * Restores what was chosen, and returns the ids of those who were added or changed. If they don't
 * all fit, it changes nothing and returns null.
 */
export function restore(edit: Edit, file: Records, choices: Choices): PersonId[] | null {
  const sides = new Comparison(file, new Records(edit.entries), choices);
  const arrivals = arrivalsFrom(sides);
  const excess = excessOf(arrivals, sides, choices);
  if (excess.people + excess.faces > 0) return null;

  const isTaken = (arrival: Arrival): boolean =>
    !!subjectOf(file, arrival.person.id) &&
    actionOf(arrival, choices) !== 'skip' &&
    (arrival.state !== 'same' || !!subjectOf(edit, arrival.person.id));
  const taken = arrivals.filter(isTaken);
  const coming = taken.filter(({ state }) => state !== 'same');
  for (const { id } of coming.map(({ person }) => person))
    for (const change of sides.join(sides.joiningOf(id, choices.settled[id]))) edit.apply(change);
  for (const { person } of taken) {
    confirmNo(edit, sides, person.id);
    joinHistories(edit, sides, person.id);
  }
  joinWhatOutlives(edit, sides, new Set(taken.map(({ person }) => person.id)));

  const removed = arrivals.filter((arrival) => actionOf(arrival, choices) === 'remove');
  edit.removeAllUnder(...removed.map(({ person }) => person.id));
  joinRemovals(edit, sides, arrivals);
  joinWhatIsNobodys(edit, sides, choices);

  for (const { person, withdrew } of coming) if (withdrew) recordYes(edit, person.id, 'already');
  for (const { id } of peopleIn(edit)) applyLastNo(edit, id);
  const ids = coming.map((arrival) => {
    const { person, clash } = arrival;
    if (!clash || actionOf(arrival, choices) !== 'merge') return person.id;
    mergeEntries(edit, person.id, clash.rival.id);
    return clash.rival.id;
  });
  followMerges(edit, sides);
  attributeWaitingNos(edit);
  for (const id of ids) fitAmongOthers(edit, id);
  for (const { person } of taken) dropWhatDidNotStay(edit, sides, person.id);
  return ids;
}

/** Dates a No after each yes that it has won over, whatever the two devices' clocks say. */
function confirmNo(edit: Edit, sides: Comparison, id: PersonId): void {
  const yeses = [sides.phone, sides.file].flatMap((side) => subjectOf(side, id)?.consent ?? []);
  if (!subjectOf(edit, id)?.saidNoOn || yeses.length === 0) return;
  const latest = Math.max(...yeses.map(({ at }) => at));
  if (latest > (lastNoAt(edit, id) ?? -1)) setLastNo(edit, id, latest);
  if (!subjectOf(sides.phone, id)?.consent) return;
  edit.isUrgent = true;
  closeRequests(edit, id);
}

/**
 * Of everybody who isn't taken, joins only the records that outlive a removal, so that a No to one
 * of their requests still finds them.
 */
function joinWhatOutlives(edit: Edit, sides: Comparison, taken: ReadonlySet<PersonId>): void {
  const { file, phone } = sides;
  const left = sides.ownersInFile.filter((id) => !taken.has(id));
  const records = new Edit(file);
  records.removeAllUnder(...left.filter((id) => subjectOf(file, id) && !subjectOf(phone, id)));
  for (const id of left) {
    const changes = joinEntries(
      sides.here(id),
      { ...sides.there(id), records },
      sides.joiningOf(id),
      (kind) => !rulesOf(kind).outlivesRemoval,
    );
    for (const change of changes) edit.apply(change);
  }
}

/** Brings the cards, the settings, and the lists that every restore adds to. */
function joinWhatIsNobodys(edit: Edit, sides: Comparison, choices: Choices): void {
  const { file } = sides;
  const wanted = [
    ...(choices.cards ? newCards(sides) : []),
    ...(choices.settings ? addressesOf(file, kindsBackedUp('settings')) : []),
    ...addressesOf(file, [TYPING]).filter(({ id }) => isOnPage(id) && !edit.entry(TYPING, id)),
  ];
  for (const { kind, id } of wanted) edit.put(kind, file.get(kind, id), id);

  for (const [id, at] of Object.entries(file.get(WITHDRAWN) ?? {}))
    if (at > (lastNoAt(edit, id) ?? -1)) setLastNo(edit, id, at);
  for (const kind of [UNPLACED_NOS, ANSWERED]) {
    const known = edit.get(kind) ?? [];
    const more = file.get(kind)?.filter((token) => !known.includes(token)) ?? [];
    if (more.length > 0) edit.put(kind, [...known, ...more]);
  }
  keepPracticeDays(edit, file.get(PRACTICE_DAYS) ?? []);
}

/** Mends what each device has allowed by itself, but what can't hold of everybody together. */
function fitAmongOthers(edit: Edit, id: PersonId): void {
  keepOneRelationEach(edit, id);
  holdLookAlikes(edit, id);
  // A buzz that stood for two people would give one of them the wrong name.
  const buzz = edit.get(PERSON, id)?.ownBuzz;
  if (buzz && edit.all(PERSON).some((other) => other.id !== id && other.ownBuzz === buzz))
    changePerson(edit, id, { ownBuzz: null });
}

/**
 * Restores what was chosen of a file. If a backup is all that the phone then holds, it counts as the
 * last backup, so that Halo doesn't ask for another.
 */
export function restoreFile(file: Snapshot, choices: Choices): Promise<PersonId[] | null> {
  return vault.commit((edit) => {
    const onlyFromThisFile = unsavedCount(edit) === 0 && !edit.entry(LAST_BACKUP);
    const people = restore(edit, file.records, choices);
    if (people && file.isBackup && onlyFromThisFile) noteBackup(edit, edit, file.madeAt);
    return people;
  }, bulkNeededFor(file.records));
}

/**
 * The phone's records, with the photos and clips that a file's are compared with. An effect that
 * calls this runs again when the records change.
 */
export async function recordsToCompareWith(file: Snapshot): Promise<Records> {
  const { records, status } = vault;
  return status.state === 'open' ? vault.readWith(bulkNeededFor(file.records)) : records;
}

/** Puts an empty vault in the place of one that can't be opened, to restore into. */
export function replaceUnreadableVault(): Promise<void> {
  return vault.startAfresh();
}
