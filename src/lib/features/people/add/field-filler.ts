import * as v from 'valibot';
import { CUE_KINDS, type Details } from '$lib/core/people/details';
import { tidy } from '$lib/platform/i18n/text';
import type { SentenceParts } from '../sentence/split';

type Field = keyof SentenceParts;

/** Joins what the user typed and what the sentence says, without saying anything twice. */
function joined(typed: string, said: string): string {
  const holds = (text: string, part: string): boolean =>
    ` ${text.toLowerCase()} `.includes(` ${part.trim().toLowerCase()} `);
  if (!typed.trim() || holds(said, typed)) return said;
  return !said || holds(typed, said) ? typed : `${typed}, ${said}`;
}

/**
 * For each field: what the user typed, what the sentence last said, and what was made of the two.
 */
export const FillingSchema = v.record(
  v.string(),
  v.object({ typed: v.string(), said: v.string(), shown: v.string() }),
);

/** Fills in fields from a sentence that keeps changing, and keeps what the user typed into them. */
export class FieldFiller {
  readonly #last: v.InferOutput<typeof FillingSchema>;

  constructor(last: v.InferOutput<typeof FillingSchema> = {}) {
    this.#last = last;
  }

  fillIn(details: Details, parts: SentenceParts): void {
    for (const field of ['name', 'note', 'whereMet'] as const) {
      details[field] = this.#refill(field, details[field], parts[field]);
    }
    for (const kind of CUE_KINDS) {
      details.cues[kind] = this.#refill(kind, details.cues[kind], parts[kind]);
    }
  }

  #refill(field: Field, current: string, said: string): string {
    const last = this.#last[field];
    if (last?.said === said) return current;
    const typed = last && tidy(last.shown) === tidy(current) ? last.typed : current;
    // Two names can't be joined, so a typed one stays.
    const shown = field === 'name' && typed.trim() ? typed : joined(typed, said);
    this.#last[field] = { typed, said, shown };
    return shown;
  }
}
