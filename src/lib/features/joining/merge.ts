/** Makes one entry of two that were made apart. Nothing is asked, since both values are kept. */
import { lastNoAt, setLastNo } from '$lib/core/people/consent/withdrawals';
import { isAnotherFace } from '$lib/core/people/faces/likeness';
import { withLooksTracked } from '$lib/core/people/looks/track-looks';
import {
  ownerOf,
  PERSON,
  type Person,
  type PersonFields,
  type PersonId,
} from '$lib/core/people/person';
import { applyLastNo } from '$lib/features/consent/answers';
import { closeRequests } from '$lib/features/consent/requests';
import { subjectOf } from '$lib/features/consent/subject';
import { HISTORY, recordMerge } from '$lib/platform/vault/history';
import { Edit, type Records } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { joinEntries, type PersonEntry } from './join-entries';
import { Joining } from './joining';
import { keepOneRelationEach, redirectRelations } from './relations';

const entryIn = (records: Records, id: PersonId): PersonEntry => ({
  id,
  records,
  filed: records.entries.filter((entry) => ownerOf(entry.id) === id),
});

type Faced = Pick<PersonFields, 'face'>;

/** Whether two entries may be one person. Two different faces never are. */
export const mayBeJoined = (one: Faced, other: Faced): boolean =>
  !other.face || !isAnotherFace(one.face, other.face);

function joinInto(edit: Edit, mine: PersonEntry, theirs: PersonEntry): void {
  const nameOf = (id: PersonId): string => subjectOf(edit, id)?.name ?? '';
  const joining = new Joining({ id: mine.id, nameOf });
  for (const change of joinEntries(mine, theirs, joining)) edit.apply(change);
}

/** Joins a row of a list, or a helper's card, to the person who is in Halo under its id. */
export function joinListed(edit: Edit, listed: Person): void {
  const { id } = listed;
  const before = edit.get(PERSON, id);
  const records = new Edit();
  records.put(PERSON, listed, id);
  joinInto(edit, { id, records: edit, filed: [] }, { id, records, filed: [] });
  // A row has no dates of its own, so what it adds dates from today.
  const joined = edit.get(PERSON, id);
  if (before && joined) edit.put(PERSON, withLooksTracked(before, joined), id);
}

/**
 * Merges the entry `from` into `into`, and removes it. It also takes what is left of an entry that
 * was removed, such as its requests and its No.
 */
export function mergeEntries(edit: Edit, from: PersonId, into: PersonId): void {
  const [other, person] = [subjectOf(edit, from), edit.get(PERSON, into)];
  if (!person || from === into || (other && !mayBeJoined(person, other))) return;

  const theirs = entryIn(edit, from);
  joinInto(edit, entryIn(edit, into), theirs);
  // Even what would outlive a removal goes, since it is now filed under `into`.
  for (const { kind, id } of theirs.filed)
    if (kind !== HISTORY.name) edit.apply({ kind, id, slot: null });
  // The vault's list of entries names them, and an urgent edit writes it afresh.
  edit.isUrgent ||= !!other;
  if (other) recordMerge(edit, from, into);

  redirectRelations(edit, from, into);
  keepOneRelationEach(edit, into);
  const noAt = lastNoAt(edit, from);
  if (noAt !== undefined && noAt > (lastNoAt(edit, into) ?? -1)) setLastNo(edit, into, noAt);
  applyLastNo(edit, into);
  // A yes to the other entry's request may have been written before this No.
  if (other && edit.get(PERSON, into)?.saidNoOn) closeRequests(edit, into);
}

export function mergePeople(from: PersonId, into: PersonId): Promise<void> {
  return vault.commit((edit) => mergeEntries(edit, from, into));
}
