/**
 * Joins a file's histories to the phone's. That is how the phone remembers what it has been shown, so
 * that no file asks the same thing twice, and how its choices reach the other device.
 */
import type { PersonId } from '$lib/core/people/person';
import { subjectOf } from '$lib/features/consent/subject';
import { mergeEntries } from '$lib/features/joining/merge';
import { isSame } from '$lib/platform/collections/is-same';
import {
  dropsOf,
  factsOfRecords,
  hasHistory,
  highest,
  HISTORY,
  historyOf,
  withoutMarks,
  type PersonHistory,
} from '$lib/platform/vault/history';
import { rulesOf } from '$lib/platform/vault/kinds';
import { anyValueOf, type Edit, type Entry } from '$lib/platform/vault/records';
import { hasSeenAll, removalUnknownTo, survivorIn, type Arrival } from './arrivals';
import type { Comparison } from './comparison';

function putHistory(
  edit: Edit,
  id: PersonId,
  { edits, dropped, added, mergedInto }: PersonHistory,
): void {
  const history = { edits, dropped, added, mergedInto };
  if (!isSame(history, historyOf(edit, id))) edit.put(HISTORY, history, id);
}

/** Joins the histories of somebody who was taken from the file. */
export function joinHistories(edit: Edit, { file, phone, manner }: Comparison, id: PersonId): void {
  const [mine, theirs] = [historyOf(edit, id), historyOf(file, id)];
  // A merge is undone by going back to before it, here or where the file was made.
  const isUndone = manner.goesBack || (!subjectOf(phone, id) && !removalUnknownTo(file, phone, id));
  putHistory(edit, id, {
    edits: highest(mine.edits, theirs.edits),
    dropped: highest(mine.dropped, theirs.dropped),
    added: mine.added,
    mergedInto: isUndone ? undefined : mine.mergedInto,
  });
}

/**
 * Marks as dropped the file's facts about somebody that the restore hasn't kept, and notes where the
 * others were set.
 */
export function dropWhatDidNotStay(edit: Edit, sides: Comparison, id: PersonId): void {
  if (!subjectOf(edit, id)) return;
  const [mine, theirs] = [historyOf(edit, id), historyOf(sides.file, id)];
  const keptOf = ({ kind, id }: Entry): Entry | undefined =>
    edit.entryAt({ kind, id }) ??
    (kind === 'draft' ? edit.entryAt({ kind: 'person', id }) : undefined);
  const differing = sides.there(id).filed.filter((entry) => {
    const kept = keptOf(entry);
    // Nothing is known of a bulky record that wasn't read.
    return !kept || (kept.stored !== undefined && !isSame(anyValueOf(kept), anyValueOf(entry)));
  });
  const lost = dropsOf(factsOfRecords(differing), factsOfRecords(differing.map(keptOf)), theirs);
  const added = withoutMarks(highest(mine.added, theirs.added), lost);
  putHistory(edit, id, { ...mine, dropped: highest(mine.dropped, lost), added });
}

/** Notes that each side's removals, and the changes that they were weighed against, have been seen. */
export function joinRemovals(edit: Edit, sides: Comparison, arrivals: readonly Arrival[]): void {
  const { file, phone, manner } = sides;
  const weighed = new Set(
    arrivals.flatMap(({ state, person }) => (state === 'removed-here' ? person.id : [])),
  );
  for (const id of file.ids(HISTORY)) {
    if (subjectOf(file, id) && !weighed.has(id)) continue;
    const [mine, theirs] = [historyOf(edit, id), historyOf(file, id)];
    const isNews = !!removalUnknownTo(phone, file, id);
    const follows = isNews && !(manner.goesBack && subjectOf(edit, id));
    const mergedInto = (follows ? theirs.mergedInto : undefined) ?? mine.mergedInto;
    putHistory(edit, id, { ...mine, edits: highest(mine.edits, theirs.edits), mergedInto });
  }
}

/** Makes here every merge that either side has made, and moves over whatever has come since. */
export function followMerges(edit: Edit, sides: Comparison): void {
  // Both devices must take the merges in one order, in case each has merged a pair the other way.
  const merged = edit
    .ids(HISTORY)
    .filter((id) => historyOf(edit, id).mergedInto)
    .sort();
  for (const id of merged) if (isBroughtWhole(edit, sides, id)) dropWhatFileHolds(edit, sides, id);
  for (const id of merged) {
    const into = survivorIn(edit, id);
    if (into) mergeEntries(edit, id, into.id);
    // With nobody to be merged into, they stay a person of their own.
    if (subjectOf(edit, id))
      putHistory(edit, id, { ...historyOf(edit, id), mergedInto: undefined });
  }
}

/** Whether the file's merge already holds all of the phone's entry. */
function isBroughtWhole(edit: Edit, { file, phone }: Comparison, id: PersonId): boolean {
  const survivor = survivorIn(file, id);
  return (
    !!subjectOf(phone, id) &&
    !!survivor &&
    !!subjectOf(edit, survivor.id) &&
    hasSeenAll(file, phone, id) &&
    !hasSeenAll(phone, file, id)
  );
}

/** Merging these records again would bring back what has been deleted since the merge. */
function dropWhatFileHolds(edit: Edit, sides: Comparison, id: PersonId): void {
  edit.isUrgent = true;
  for (const entry of sides.here(id).filed.filter(hasHistory)) {
    if (sides.manner.holdsSound || !rulesOf(entry.kind).isSound)
      edit.apply({ kind: entry.kind, id: entry.id, slot: null });
  }
}
