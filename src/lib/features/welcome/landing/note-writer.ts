import { LIMITS } from '$lib/core/people/details';
import { writeLine } from '$lib/core/people/line/line-writer';

export { LIMITS };

/** What Halo would say, or nothing without a name. Text past a field's limit is left out. */
export function lineFor(typedName: string, typedNote: string): string {
  const name = typedName.trim().slice(0, LIMITS.name);
  const note = typedNote.trim().slice(0, LIMITS.note);
  return name && writeLine({ name, note, whereMet: '' }, 'warm');
}
