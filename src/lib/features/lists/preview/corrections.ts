/** Applies what the user has corrected in a list's preview. */
import { withDetails } from '../rows/person-in-row';
import type { LineRole, ListLine } from '../table';

/** Each correction is filed under its line's place in the list. */
export interface LineCorrections {
  roles: Map<number, LineRole>;
  names: Map<number, string>;
}

export interface CorrectedLine extends ListLine {
  place: number;
  /** The name of the nearest person above, if there is one. */
  nameAbove: string | undefined;
}

/**
 * The lines as the user has corrected them. Somebody who is left out takes their words with them, so
 * that those never pass unasked to the person before.
 */
export function corrected(
  lines: readonly ListLine[],
  { roles, names }: LineCorrections,
): CorrectedLine[] {
  let nameAbove: string | undefined;
  let isOwnerLeftOut = false;
  return lines.map((line, place) => {
    const guess = line.role === 'words' && isOwnerLeftOut ? 'left-out' : line.role;
    const wanted = roles.get(place) ?? guess;
    const role = wanted === 'words' && nameAbove === undefined ? 'left-out' : wanted;
    const name = names.get(place);
    const person = name === undefined ? line.person : withDetails(line.person, { name });
    const result = { ...line, role, person, place, nameAbove };

    if (role === 'person') nameAbove = person.details.name;
    if (role === 'person' || line.role === 'person') isOwnerLeftOut = role === 'left-out';
    return result;
  });
}
