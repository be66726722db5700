import * as v from 'valibot';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import type { Edit } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { AnswerSchema, hasYes, UNASKED, withNamedConsent } from './consent';
import { blankDetails, cuesOf, detailsOf, DetailsSchema } from './details';
import { holdLookAlikes } from './likeness';
import { additionsLeft, countAddition } from './limits';
import { newPerson, PERSON, PersonIdSchema, type PersonId } from './person';
import { FaceSchema } from './photos';
import { storeShots, type Shot } from './shots';

const DraftSchema = v.object({
  ...DetailsSchema.entries,
  /** The id that the person will have. */
  id: PersonIdSchema,
  ...AnswerSchema.entries,
  face: v.nullable(FaceSchema),
});
/** Somebody who is being added. */
export type Draft = v.InferOutput<typeof DraftSchema>;

export const DRAFT: RecordKind<Draft> = {
  name: 'draft',
  schema: DraftSchema,
  migrations: [withNamedConsent],
};

export function blankDraft(id: PersonId): Draft {
  return { ...blankDetails(), id, ...UNASKED, face: null };
}

export function changeDraft(edit: Edit, id: PersonId, change: Partial<Draft>): void {
  // Another tab may have finished it.
  if (edit.get(PERSON, id)) return;
  const draft = { ...(edit.get(DRAFT, id) ?? blankDraft(id)), ...change };
  if (isBlank(draft)) edit.remove(DRAFT, id);
  else edit.put(DRAFT, draft, id);
}

function isBlank(draft: Draft): boolean {
  const { name, note, whereMet, line, isChild, consent } = draft;
  return ![name, note, whereMet, ...cuesOf(draft), line.edited, isChild, consent].some(Boolean);
}

export function updateDraft(id: PersonId, change: Partial<Draft>): Promise<void> {
  return vault.commit((edit) => changeDraft(edit, id, change));
}

export function saveDraftShots(id: PersonId, shots: readonly Shot[]): Promise<void> {
  return vault.commit((edit) => {
    const draft = edit.get(DRAFT, id);
    if (draft && hasYes(draft)) changeDraft(edit, id, { face: storeShots(edit, id, shots) });
  });
}

export function discardDraft(id: PersonId): Promise<void> {
  return vault.commit((edit) => {
    if (edit.get(DRAFT, id)) edit.removeAllUnder(id);
  });
}

/** Turns the draft into a person, in one commit. Without a yes, or room, it does nothing. */
export function finishDraft(id: PersonId): Promise<void> {
  return vault.commit((edit) => {
    const draft = edit.get(DRAFT, id);
    if (!draft || !hasYes(draft) || additionsLeft(edit).today <= 0) return;
    countAddition(edit);
    const { consent, face } = draft;
    edit.put(PERSON, { ...newPerson(id, detailsOf(draft)), consent, face }, id);
    edit.remove(DRAFT, id);
    holdLookAlikes(edit, id);
  });
}
