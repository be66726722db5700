import { readTraits } from '$lib/core/traits/read-traits';
import { withTaps, type Traits } from '$lib/core/traits/traits';
import type { Details } from '../details';

export type Described = Pick<Details, 'name' | 'note' | 'cues' | 'tappedTraits'>;

/** Somebody's traits: those in the user's words, unless a tap says otherwise. */
export function traitsOf(person: Described): Traits {
  return withTaps(readTraits(person), person.tappedTraits);
}
