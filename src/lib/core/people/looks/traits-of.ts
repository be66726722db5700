import { readTraits } from '$lib/core/traits/read-traits';
import { withTaps, type Traits } from '$lib/core/traits/traits';
import type { Cues, Details } from '../details';

export type Described = Pick<Details, 'name' | 'note' | 'cues' | 'tappedTraits'>;

/**
 * Keeps the last reading of each person's words, since lists ask again at every keystroke. A form
 * changes its details in place, so a reading is reused only while all that it came from is the same.
 * It is held weakly, and so goes when its person does.
 */
export function oncePerLook<Reading>(
  read: (person: Described) => Reading,
): (person: Described) => Reading {
  const readings = new WeakMap<Cues, { source: string; reading: Reading }>();
  return (person) => {
    const { name, note, cues, tappedTraits } = person;
    const source = JSON.stringify([name, note, cues, tappedTraits]);
    const last = readings.get(cues);
    if (last?.source === source) return last.reading;
    const reading = read(person);
    readings.set(cues, { source, reading });
    return reading;
  };
}

/** Somebody's traits: those in the user's words, unless a tap says otherwise. */
export const traitsOf = oncePerLook((person): Readonly<Traits> =>
  withTaps(readTraits(person), person.tappedTraits),
);
