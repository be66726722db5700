import { relativesOf, setRelation } from '$lib/core/people/circles/relations';
import { CLIP, CLIP_ROLES, clipId } from '$lib/core/people/clips/clips';
import { CUE_KINDS, detailsOf, type Cues } from '$lib/core/people/details';
import { withLine } from '$lib/core/people/line/line-writer';
import { changePerson } from '$lib/core/people/people';
import { PERSON, type PersonId } from '$lib/core/people/person';
import { TRIES } from '$lib/core/people/tries';
import { fold } from '$lib/core/words/fold';
import { AUDIO } from '$lib/features/notes/audio';
import { newNoteId, NOTE } from '$lib/features/notes/note';
import { QUESTIONS } from '$lib/features/notes/questions';
import { putTypedNote } from '$lib/features/notes/typed-note';
import { Edit } from '$lib/platform/vault/records';

/** Makes two entries one. No word is lost: text whose field is already filled goes into a note. */
export function mergePeople(edit: Edit, fromId: PersonId, intoId: PersonId): void {
  const from = edit.get(PERSON, fromId);
  const into = edit.get(PERSON, intoId);
  if (!from || !into || from.consent || from.face) return;

  const left = [from.name];
  function pick(kept: string, other: string): string {
    if (kept && other && fold(kept) !== fold(other)) left.push(other);
    return kept || other;
  }
  const details = {
    ...detailsOf(into),
    note: pick(into.note, from.note),
    whereMet: pick(into.whereMet, from.whereMet),
    cues: Object.fromEntries(
      CUE_KINDS.map((kind) => [kind, pick(into.cues[kind], from.cues[kind])]),
    ) as Cues,
  };
  if (from.line.edited) left.push(from.line.text);
  changePerson(edit, intoId, {
    // A line that the person agreed to stays as it is.
    ...(into.consent ? details : withLine(details)),
    nameSign: pick(into.nameSign, from.nameSign),
    groups: [...new Set([...into.groups, ...from.groups])],
    onTodaysList: into.onTodaysList || from.onTodaysList,
  });
  if (left.length > 1) putTypedNote(edit, newNoteId(intoId), left.join(', '));

  for (const { person, is, isStoredHere } of relativesOf(fromId, edit.all(PERSON))) {
    if (person.id === intoId) continue;
    if (isStoredHere) setRelation(edit, intoId, person.id, is);
    else setRelation(edit, person.id, intoId, is);
  }
  for (const kind of [NOTE, QUESTIONS, TRIES, AUDIO]) {
    for (const id of edit.ids(kind).filter((id) => id.startsWith(`${fromId}/`)))
      edit.refile(kind, id, intoId + id.slice(fromId.length));
  }
  for (const role of CLIP_ROLES) {
    const source = clipId(fromId, role);
    const target = clipId(intoId, role);
    if (edit.entry(CLIP, source) && !edit.entry(CLIP, target)) edit.refile(CLIP, source, target);
  }
  edit.removeAllUnder(fromId);
}
