/** The questions of a note: how they are stored, read and changed. */
import * as v from 'valibot';
import type { PersonId } from '$lib/core/people/person';
import { dropTries, TRIES } from '$lib/core/people/tries';
import { fold } from '$lib/core/words/fold';
import { slipsBetween } from '$lib/core/words/slips';
import { tidy } from '$lib/platform/i18n/text';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import type { Edit, Records } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { hasUniqueIds, NOTE, notesIn, partsOf, type FiledNote, type NoteId } from './note';
import { withExistingSources } from './recall/passages';

const Text = v.pipe(v.string(), v.transform(tidy));

const QuestionSchema = v.object({
  id: v.string(),
  prompt: Text,
  answer: Text,
  /** The ids of the note's sentences or segments that hold the answer. */
  cites: v.array(v.string()),
  /** The user wrote or edited it, so the rules leave it alone. */
  own: v.boolean(),
  /**
   * An `outdated` question is the user's own, and the note no longer says its answer. A `discarded`
   * one is kept only so that the rules don't ask it again. Neither is practised, and version 1 has
   * neither.
   */
  state: v.optional(v.picklist(['asked', 'outdated', 'discarded']), 'asked'),
});
export type NoteQuestion = v.InferOutput<typeof QuestionSchema>;

/** A note's questions, filed under the note's id. */
export const QUESTIONS: RecordKind<NoteQuestion[]> = {
  name: 'questions',
  schema: v.pipe(v.array(QuestionSchema), v.check(hasUniqueIds)),
  migrations: [(questions) => questions],
};

export interface FiledQuestion extends NoteQuestion {
  /** What its tries are filed under. */
  cardId: string;
  source: FiledNote;
}

const MOST_TYPOS = 1;

const cardIdOf = (note: NoteId, question: NoteQuestion): string => `${note}/${question.id}`;

export const hasTries = (records: Records, note: NoteId, question: NoteQuestion): boolean =>
  records.entry(TRIES, cardIdOf(note, question)) !== undefined;

/**
 * Returns a note's questions in one state. Their sources are checked here, since an imported file
 * may cite what isn't there.
 */
export function questionsOf(
  records: Records,
  source: FiledNote,
  state: NoteQuestion['state'] = 'asked',
): FiledQuestion[] {
  const stored = records.get(QUESTIONS, source.id)?.filter((question) => question.state === state);
  return withExistingSources(stored ?? [], partsOf(source.note)).map((question) => ({
    ...question,
    cardId: cardIdOf(source.id, question),
    source,
  }));
}

/** Returns everybody's questions, or one person's, with those of the newest note first. */
export function questionsIn(records: Records, person?: PersonId): FiledQuestion[] {
  return notesIn(records, person).flatMap((source) => questionsOf(records, source));
}

/** Changes a note's questions. One that is removed, or gets another answer, loses its tries. */
export function changeQuestions(
  edit: Edit,
  id: NoteId,
  change: (questions: readonly NoteQuestion[]) => NoteQuestion[],
): void {
  if (!edit.entry(NOTE, id)) return;
  const before = edit.get(QUESTIONS, id) ?? [];
  const after = change(before);
  for (const question of before) {
    const kept = after.find((other) => other.id === question.id && other.state !== 'discarded');
    if (!kept || isRewritten(question, kept)) dropTries(edit, cardIdOf(id, question));
  }
  edit.put(QUESTIONS, after, id);
}

/**
 * Whether an edit makes a question ask something else, which restarts its schedule. Mending a typo
 * in the prompt or the answer doesn't.
 */
function isRewritten(before: NoteQuestion, after: NoteQuestion): boolean {
  const differs = (one: string, other: string): boolean =>
    slipsBetween(fold(one), fold(other)) > MOST_TYPOS;
  return (
    fold(before.answer) !== fold(after.answer) &&
    (differs(before.answer, after.answer) ||
      differs(before.prompt, after.prompt) ||
      /\d/.test(fold(after.answer)))
  );
}

/** Adds the question, or replaces the one with its id. */
export function saveQuestion(id: NoteId, question: NoteQuestion): Promise<void> {
  return vault.commit((edit) => {
    changeQuestions(edit, id, (questions) => {
      const place = questions.findIndex((other) => other.id === question.id);
      return place < 0 ? [...questions, question] : questions.with(place, question);
    });
  });
}

export function discardQuestion({ id, source }: FiledQuestion): Promise<void> {
  return vault.commit((edit) => {
    changeQuestions(edit, source.id, (questions) =>
      questions.map((other) =>
        other.id === id ? { ...other, prompt: '', own: false, state: 'discarded' } : other,
      ),
    );
  });
}
