/** People in words, as the app holds them, for the tests of Practice. */
import { blankDetails, CUE_KINDS } from '$lib/core/people/details';
import { newPerson } from '$lib/core/people/person';

/** Cues stand beside the other fields. The id is the name in lower case, unless one is given. */
export function described(name, fields = {}) {
  const cues = Object.fromEntries(CUE_KINDS.map((kind) => [kind, fields[kind] ?? '']));
  const rest = Object.entries(fields).filter(([field]) => !CUE_KINDS.includes(field));
  const id = name.toLowerCase().replace(/\W+/g, '-');
  return { ...newPerson(id, { ...blankDetails(), name, cues }), ...Object.fromEntries(rest) };
}
