import * as v from 'valibot';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import type { Edit } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { AnswerSchema, hasYes, UNASKED, withNamedConsent } from '../consent/consent';
import { blankDetails, cuesOf, detailsOf, DetailsSchema } from '../details';
import { holdLookAlikes } from '../faces/likeness';
import { FaceSchema, hasNoFaceWithoutYes } from '../faces/photos';
import { storeShots, type Shot } from '../faces/shots';
import { peopleLeft, countNewFace } from '../limits';
import { addPerson, changePerson } from '../people';
import {
  newPerson,
  PERSON,
  PersonIdSchema,
  RelationsSchema,
  type PersonFields,
  type PersonId,
} from '../person';
import { markRecent } from '../recent';

const FieldsSchema = v.object({
  ...DetailsSchema.entries,
  /** The id that the person will have. */
  id: PersonIdSchema,
  ...AnswerSchema.entries,
  face: v.nullable(FaceSchema),
  /** The relations on the helper's card that the draft came from. */
  relations: RelationsSchema,
});
type DraftFields = v.InferOutput<typeof FieldsSchema>;

const DraftSchema = v.pipe(FieldsSchema, v.guard(hasNoFaceWithoutYes<DraftFields>));
/** Somebody who is being added. */
export type Draft = v.InferOutput<typeof DraftSchema>;

export const DRAFT: RecordKind<Draft> = {
  name: 'draft',
  schema: DraftSchema,
  // Version 2 lacks `relations`, and version 3 `tappedTraits`.
  migrations: [withNamedConsent, (draft) => draft, (draft) => draft],
};

export function blankDraft(id: PersonId): Draft {
  return { ...blankDetails(), id, ...UNASKED, face: null, relations: [] };
}

/** The person that a draft would become as it stands. */
export const personFrom = (draft: Draft): PersonFields => ({
  ...newPerson(draft.id, draft),
  ...draft,
});

export function changeDraft(edit: Edit, id: PersonId, change: Partial<DraftFields>): void {
  // Another tab may have turned the draft into a person already.
  if (edit.get(PERSON, id)) return;
  const draft = { ...(edit.get(DRAFT, id) ?? blankDraft(id)), ...change } as Draft;
  if (isBlank(draft)) edit.remove(DRAFT, id);
  else edit.put(DRAFT, draft, id);
}

function isBlank(draft: Draft): boolean {
  const { name, note, whereMet, line, isChild, consent } = draft;
  const looks = [...cuesOf(draft), ...Object.values(draft.tappedTraits)];
  return ![name, note, whereMet, ...looks, line.edited, isChild, consent].some(Boolean);
}

export function saveDraftShots(id: PersonId, shots: readonly Shot[]): Promise<void> {
  return vault.commit((edit) => {
    const draft = edit.get(DRAFT, id);
    if (draft?.consent && hasYes(draft))
      changeDraft(edit, id, { face: storeShots(edit, id, draft.consent, shots) });
  });
}

export function discardDraft(id: PersonId): Promise<void> {
  return vault.commit((edit) => {
    if (edit.get(DRAFT, id)) edit.removeAllUnder(id);
  });
}

/**
 * Turns the draft into a person, in one commit. With no room, or a face that lacks its yes, it does
 * nothing.
 */
export function finishDraft(id: PersonId): Promise<void> {
  return vault.commit((edit) => {
    const draft = edit.get(DRAFT, id);
    if (!draft?.name || peopleLeft(edit) === 0) return;
    if (draft.face && !(hasYes(draft) && countNewFace(edit))) return;
    addPerson(edit, { ...newPerson(id, detailsOf(draft)), relations: draft.relations });
    if (hasYes(draft)) changePerson(edit, id, { consent: draft.consent, face: draft.face });
    edit.remove(DRAFT, id);
    holdLookAlikes(edit, id);
    markRecent(edit, [id]);
  });
}
