import { readTraits } from '$lib/core/traits/read-traits';
import { withTaps, type Traits } from '$lib/core/traits/traits';
import type { Cues, Details } from '../details';

export type Described = Pick<Details, 'name' | 'note' | 'cues' | 'tappedTraits'>;

/**
 * The last reading of each person. A form changes its details in place, so a reading is reused only
 * while all that it came from is the same. It is held weakly, and so goes when its person does.
 */
const readings = new WeakMap<Cues, { source: string; traits: Readonly<Traits> }>();

/** Somebody's traits: those in the user's words, unless a tap says otherwise. */
export function traitsOf(person: Described): Readonly<Traits> {
  const { name, note, cues, tappedTraits } = person;
  const source = JSON.stringify([name, note, cues, tappedTraits]);
  const last = readings.get(cues);
  if (last?.source === source) return last.traits;
  const traits = withTaps(readTraits(person), tappedTraits);
  readings.set(cues, { source, traits });
  return traits;
}
