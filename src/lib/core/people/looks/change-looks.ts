/** The ways in which screens change somebody's looks. `changePerson()` dates every change. */
import type { TappedTraits } from '$lib/core/traits/traits';
import { isSame } from '$lib/platform/collections/is-same';
import type { Day } from '$lib/platform/time/day';
import { vault } from '$lib/platform/vault/vault.svelte';
import { withChanges } from '$lib/platform/collections/with-changes';
import type { Cues } from '../details';
import { changePerson } from '../people';
import { PERSON, type PersonId } from '../person';
import type { EarlierLook } from './dated-looks';

export interface Looks {
  /** Any of the cues. Those that are left out stay as they are. */
  cues?: Partial<Cues>;
  /** All of the taps, as `TraitChips` gives them. */
  tappedTraits?: TappedTraits;
}
type WholeLooks = { cues: Cues; tappedTraits: TappedTraits };

/** The looks that this tab last asked to store, for as long as the vault hasn't caught up. */
const waiting = new Map<PersonId, WholeLooks>();

/**
 * Stores cues and taps as they are made. Only those that differ from what this tab knew are written,
 * so another tab's edits to the rest stay.
 */
export async function saveLooks(id: PersonId, looks: Looks): Promise<void> {
  const before = waiting.get(id) ?? vault.records.get(PERSON, id);
  if (!before) return;
  const after = {
    cues: { ...before.cues, ...looks.cues },
    tappedTraits: { ...(looks.tappedTraits ?? before.tappedTraits) },
  };
  waiting.set(id, after);
  try {
    // Each change builds on the one before, so none may take another's place.
    await vault.commitLatest(after, (edit) => {
      const stored = edit.get(PERSON, id);
      if (!stored) return;
      changePerson(edit, id, {
        cues: withChanges(stored.cues, before.cues, after.cues),
        tappedTraits: withChanges(stored.tappedTraits, before.tappedTraits, after.tappedTraits),
      });
    });
  } finally {
    if (waiting.get(id) === after) waiting.delete(id);
  }
}

/**
 * Notes the day on which the user last saw them, and the day on which they last looked the same.
 * Having seen somebody confirms no cue by itself, since the user may not have read the cues.
 */
export function noteSighting(
  id: PersonId,
  { sawOn, confirmed }: { sawOn: Day | null; confirmed?: Day },
): Promise<void> {
  return vault.commit((edit) => {
    const dates = edit.get(PERSON, id)?.lookDates;
    if (dates) changePerson(edit, id, { sawOn, lookDates: { ...dates, confirmed } });
  });
}

export function deleteEarlierLook(id: PersonId, look: EarlierLook): Promise<void> {
  const isAnother = (other: EarlierLook): boolean => !isSame(other, look);
  return vault.commit((edit) => {
    const earlierLooks = edit.get(PERSON, id)?.earlierLooks.filter(isAnother);
    if (earlierLooks) changePerson(edit, id, { earlierLooks });
  });
}
