/**
 * Files what the user types about somebody's look. Each whole clause is added to a cue, or else kept
 * in a note. Nothing goes where Halo would say it.
 */
import * as v from 'valibot';
import { readIntroduction } from '$lib/core/introductions/introduction';
import { CUE_KINDS, isCue, LIMITS, type Cues, type Details } from '$lib/core/people/details';
import { TYPING } from '$lib/core/people/drafts/keep-typing';
import { changePerson } from '$lib/core/people/people';
import { PERSON, type PersonId } from '$lib/core/people/person';
import { notesIn } from '$lib/features/notes/note';
import { putLeftovers } from '$lib/features/notes/typed-note';
import { tidy } from '$lib/platform/i18n/text';
import { vault } from '$lib/platform/vault/vault.svelte';

export const WORDS_LIMIT = 500;

export const CLAUSE_HOMES = [...CUE_KINDS, 'notes'] as const;
export type ClauseHome = (typeof CLAUSE_HOMES)[number];

/** What has been typed about one person, and isn't filed yet. */
export const TypedWordsSchema = v.object({
  text: v.string(),
  /** The clauses that the user has sent somewhere else than Halo guessed. */
  moves: v.array(v.object({ text: v.string(), to: v.picklist(CLAUSE_HOMES) })),
  /** The new words for cues that the person already had. */
  corrections: v.record(v.picklist(CUE_KINDS), v.string()),
});
export type TypedWords = v.InferOutput<typeof TypedWordsSchema>;

export const typingIdOf = (person: PersonId): string => `${person}/describe`;

export const noWords = (): TypedWords => ({ text: '', moves: [], corrections: {} });

export interface Filing {
  clauses: { text: string; to: ClauseHome }[];
  /** All of the person's cues, with the new words. */
  cues: Cues;
  note: string;
}

/** Adds a clause to some words, unless it is one of their clauses already, as from a second tab. */
function withClause(held: string, clause: string, joint: string): string {
  if (`, ${held},`.includes(`, ${clause},`)) return held;
  return tidy(held ? held + joint + clause : clause);
}

/** Says where each clause goes. One for which its cue has no room left goes into the note. */
export function filingOf(person: Pick<Details, 'name' | 'cues'>, typed: TypedWords): Filing {
  const filing: Filing = { clauses: [], cues: { ...person.cues, ...typed.corrections }, note: '' };
  for (const { text, joint, place } of readIntroduction(typed.text, person.name).clauses) {
    const jointIn = (to: ClauseHome): string =>
      filing.clauses.at(-1)?.to === to && !/[()]/.test(joint) ? joint : ', ';
    let to = typed.moves.findLast((move) => move.text === text)?.to;
    to ??= isCue(place) ? place : 'notes';

    if (to !== 'notes') {
      const cue = withClause(filing.cues[to], text, jointIn(to));
      if (cue.length <= LIMITS.cue) filing.cues[to] = cue;
      else to = 'notes';
    }
    if (to === 'notes') filing.note = withClause(filing.note, text, jointIn(to));
    filing.clauses.push({ text, to });
  }
  return filing;
}

/** Whether there is anything to file, and no corrected cue is too long. */
export function canBeFiled({ text, corrections }: TypedWords): boolean {
  const corrected = Object.values(corrections);
  const hasWords = !!text.trim() || corrected.length > 0;
  return hasWords && corrected.every((cue) => tidy(cue).length <= LIMITS.cue);
}

/** Stores the words, and in the same commit drops the typing that held them. */
export function fileWords(id: PersonId, typed: TypedWords): Promise<void> {
  return vault.commit((edit) => {
    edit.remove(TYPING, typingIdOf(id));
    const person = edit.get(PERSON, id);
    if (!person) return;
    const { cues, note } = filingOf(person, typed);
    changePerson(edit, id, { cues });
    const isKept = notesIn(edit, id).some(
      (filed) => filed.note.kind === 'typed' && filed.note.text === note,
    );
    if (note && !isKept) putLeftovers(edit, id, note);
  });
}
