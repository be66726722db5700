/** Records that can't be read: whose they are, and how to go on without them. */
import { blankDetails } from '$lib/core/people/details';
import { DRAFT } from '$lib/core/people/drafts/draft';
import { PHOTOS } from '$lib/core/people/faces/photos';
import { withLine } from '$lib/core/people/line/line-writer';
import { newPerson, ownerOf, PERSON } from '$lib/core/people/person';
import { subjectOf } from '$lib/features/consent/subject';
import { NOTE } from '$lib/features/notes/note';
import { m } from '$lib/paraglide/messages';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import type { Edit, Records } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { RECORD_KINDS } from './record-kinds';

export interface DamagedRecord {
  kind: RecordKind<unknown>;
  id: string;
  /** Whose it was, if that is known. */
  name: string | undefined;
}

export function damageIn(records: Records): DamagedRecord[] {
  return RECORD_KINDS.flatMap((kind) =>
    records
      .damaged(kind)
      .map(({ id, name }) => ({ kind, id, name: name ?? subjectOf(records, ownerOf(id))?.name })),
  );
}

/**
 * Drops what is damaged. A person keeps their name, notes and practice, but no face: their yes is
 * lost.
 */
export function clearDamage(edit: Edit): void {
  for (const { kind, id, name = m.label_no_name() } of damageIn(edit)) {
    if (kind === PERSON) {
      edit.put(PERSON, newPerson(id, withLine({ ...blankDetails(), name })), id);
      edit.remove(PHOTOS, id);
    } else if (kind === DRAFT || kind === NOTE) edit.removeAllUnder(id);
    else edit.remove(kind, id);
  }
}

/** Goes on without the damaged records, at the user's word. */
export function giveUpDamagedRecords(): Promise<void> {
  return vault.commit(clearDamage);
}
