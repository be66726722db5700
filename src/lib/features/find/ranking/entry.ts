/** Somebody as Find sees them: their traits, and all that is written about them. */
import type { CueKind } from '$lib/core/people/details';
import type { TappedTraits, Traits } from '$lib/core/traits/traits';
import type { Day } from '$lib/platform/time/day';

/** One of the things written about somebody. */
export interface FindText {
  text: string;
  /** Where it was written. A `label` is a place, a group or the like, and `talk` is from a note. */
  field: CueKind | 'name' | 'note' | 'label' | 'talk';
  /** The day on which it stopped being true, for a cue of an earlier look. */
  until?: Day;
}

export interface FindEntry<Item = unknown> {
  item: Item;
  isDraft: boolean;
  isChild: boolean;
  texts: readonly FindText[];
  traits: Traits;
  earlierLooks: readonly { until: Day; traits: TappedTraits }[];
}

/** The field in which a text describes how the person looks, if it does. */
export function describingField({ field }: FindText): CueKind | 'note' | undefined {
  return field === 'name' || field === 'label' || field === 'talk' ? undefined : field;
}
