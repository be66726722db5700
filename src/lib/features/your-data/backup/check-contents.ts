/**
 * Checks what a file holds before it is restored. A file must be no way round consent or the limits
 * on text, nor a way to pass somebody off as a sample.
 */
import { LIMITS } from '$lib/core/people/details';
import { DRAFT, type Draft } from '$lib/core/people/drafts/draft';
import { PHOTOS } from '$lib/core/people/faces/photos';
import { SHOTS } from '$lib/core/people/faces/shots';
import { MAX_PEOPLE } from '$lib/core/people/limits';
import { ownerOf, PERSON, type Person } from '$lib/core/people/person';
import { MOST_LEARNED } from '$lib/engines/recognition/learning';
import { subjectOf } from '$lib/features/consent/subject';
import { NOTE, NOTE_LIMITS, passagesIn } from '$lib/features/notes/note';
import { QUESTIONS } from '$lib/features/notes/questions';
import { longestKeptFor } from '$lib/platform/i18n/text';
import type { Records } from '$lib/platform/vault/records';
import { peopleIn } from './contents';
import { RefusedFile } from './refusal';

/**
 * How many times its limit a stored text may be. Limits apply to text as typed, and storing it can
 * turn one letter with a nukta into two.
 */
const STORED_PER_TYPED = 2;

type LimitedText = [field: string, text: string, limit: number];

/** Throws for the first fault that it finds. */
export function checkContents(file: Records): void {
  if (file.all(PERSON).filter(({ sample }) => !sample).length > MAX_PEOPLE)
    throw new RefusedFile('too-many');

  function checkLengths(id: string, texts: LimitedText[]): void {
    const [field] = texts.find(([, text, limit]) => text.length > STORED_PER_TYPED * limit) ?? [];
    if (field) throw new RefusedFile('too-long', { who: whoIs(id), field });
  }
  const whoIs = (id: string): string | undefined =>
    subjectOf(file, ownerOf(id))?.name.slice(0, LIMITS.name);

  for (const person of peopleIn(file)) {
    const field = wrongFieldOf(person, file);
    if (field) throw new RefusedFile('invalid', { who: person.name.slice(0, LIMITS.name), field });
    // A draft gets more room, since it keeps typed text that is still too long.
    const allowance = file.entry(DRAFT, person.id)
      ? longestKeptFor
      : (limit: number): number => limit;
    checkLengths(
      person.id,
      textsOf(person).map(([name, text, limit]) => [name, text, allowance(limit)]),
    );
  }
  for (const id of file.ids(NOTE)) {
    const note = file.get(NOTE, id);
    if (!note) continue;
    const texts = [
      note.kind === 'typed' ? note.text : '',
      ...passagesIn(note).map(({ text }) => text),
    ];
    checkLengths(
      id,
      texts.map((text) => ['note.text', text, NOTE_LIMITS.text]),
    );
  }
  for (const id of file.ids(QUESTIONS)) {
    for (const { prompt, answer } of file.get(QUESTIONS, id) ?? []) {
      // The rules may ask about a whole sentence of any length.
      checkLengths(id, [
        ['questions.prompt', prompt, NOTE_LIMITS.text],
        ['questions.answer', answer, NOTE_LIMITS.text],
      ]);
    }
  }
}

function wrongFieldOf(person: Person | Draft, file: Records): string | undefined {
  const { id, name, consent, face } = person;
  if (subjectOf(file, id) !== person) return 'id';
  if ('sample' in person && person.sample)
    return id !== `sample-${person.sample}` || face ? 'sample' : undefined;
  if (!name && file.entry(PERSON, id)) return 'name';
  // The number of views is capped, since matching compares each of a person's views with all the
  // others.
  if (face && (face.fingerprints.length > SHOTS.max || face.learned.length > MOST_LEARNED))
    return 'face';
  if ((file.get(PHOTOS, id)?.length ?? 0) > SHOTS.max) return 'photos';
  return !consent && (face ?? file.entry(PHOTOS, id)) ? 'consent' : undefined;
}

function textsOf(person: Person | Draft): LimitedText[] {
  const { name, note, line, whereMet, cues } = person;
  const earlierLooks = 'earlierLooks' in person ? person.earlierLooks : [];
  const earlierCues = earlierLooks.flatMap((look) => Object.values(look.cues));
  return [
    ['name', name, LIMITS.name],
    ['note', note, LIMITS.note],
    ['line', line.text, LIMITS.line],
    ['whereMet', whereMet, LIMITS.whereMet],
    ...Object.entries(cues).map(([kind, cue]): LimitedText => [`cues.${kind}`, cue, LIMITS.cue]),
    ...earlierCues.map((cue): LimitedText => ['earlierLooks', cue, LIMITS.cue]),
  ];
}
