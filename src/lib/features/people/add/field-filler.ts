import * as v from 'valibot';
import type { FiledWords } from '$lib/core/introductions/introduction';
import { CUE_KINDS, type CueKind, type Details } from '$lib/core/people/details';
import { tidy } from '$lib/platform/i18n/text';

type Field = 'name' | 'note' | 'whereMet' | CueKind;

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

  fillIn(details: Details, parts: FiledWords): void {
    for (const field of ['name', 'note', 'whereMet'] as const) {
      details[field] = this.#refill(field, details[field], parts[field]);
    }
    for (const kind of CUE_KINDS) {
      details.cues[kind] = this.#refill(kind, details.cues[kind], parts.cues[kind]);
    }
  }

  /** The name that the user gave, and not the sentence. */
  typedName({ name }: Details): string {
    return this.#typed('name', name);
  }

  /** Sets the name as if the user had typed it, so that no edit of the sentence replaces it. */
  typeName(details: Details, name: string): void {
    details.name = name;
    this.#last.name = { typed: name, said: name, shown: name };
  }

  #typed(field: Field, current: string): string {
    const last = this.#last[field];
    return last && tidy(last.shown) === tidy(current) ? last.typed : current;
  }

  #refill(field: Field, current: string, said: string): string {
    if (this.#last[field]?.said === said) return current;
    const typed = this.#typed(field, current);
    // Two names can't be joined, so a typed one stays.
    const shown = field === 'name' && typed.trim() ? typed : joined(typed, said);
    this.#last[field] = { typed, said, shown };
    return shown;
  }
}
