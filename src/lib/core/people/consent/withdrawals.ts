/**
 * Records when each person last said No, by their random id alone, so that no backup can bring back
 * an earlier yes.
 */
import * as v from 'valibot';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import type { Edit, Records } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { DRAFT } from '../drafts/draft';
import { PERSON, PersonIdSchema, type PersonId } from '../person';
import type { Consent } from './consent';

/**
 * The time given to a No from version 1, which stored only ids. It counts as later than any yes.
 */
const UNDATED = Number.MAX_SAFE_INTEGER;

export const WITHDRAWN: RecordKind<Record<PersonId, number>> = {
  name: 'withdrawn',
  schema: v.record(PersonIdSchema, v.number()),
  migrations: [
    (ids) =>
      v.is(v.array(v.string()), ids) ? Object.fromEntries(ids.map((id) => [id, UNDATED])) : ids,
  ],
};

export function lastNoAt(records: Records, id: PersonId): number | undefined {
  const times = records.get(WITHDRAWN) ?? {};
  return Object.hasOwn(times, id) ? times[id] : undefined;
}

/** Whether they have said No since this yes or, with no yes, ever. */
export function saidNoSince(records: Records, id: PersonId, yes: Consent | null): boolean {
  return (lastNoAt(records, id) ?? -1) >= (yes?.at ?? 0);
}

export function setLastNo(edit: Edit, id: PersonId, at: number): void {
  edit.put(WITHDRAWN, { ...edit.get(WITHDRAWN), [id]: at });
}

/**
 * The time to give somebody's next answer. It is after their last No, even if the clock has been set
 * back, or that No came from a device whose clock is ahead.
 */
export function nextAnswerAt(records: Records, id: PersonId): number {
  const lastNo = lastNoAt(records, id) ?? 0;
  return Math.max(Date.now(), lastNo === UNDATED ? 0 : lastNo + 1);
}

/** Records a No. It is dated no earlier than the person's yes, whatever the clock says. */
export function rememberNo(edit: Edit, id: PersonId): void {
  const yes = (edit.get(PERSON, id) ?? edit.get(DRAFT, id))?.consent;
  setLastNo(edit, id, Math.max(nextAnswerAt(edit, id), yes?.at ?? 0));
}

export function withdraw(edit: Edit, id: PersonId): void {
  rememberNo(edit, id);
  edit.removeAllUnder(id);
}

/** Removes somebody who has taken back their yes, and remembers their No. */
export function removeWithdrawnPerson(id: PersonId): Promise<void> {
  return vault.commit((edit) => withdraw(edit, id));
}
