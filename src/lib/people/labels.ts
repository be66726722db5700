import { m } from '$lib/paraglide/messages';
import { needsAskingAgain } from './consent';
import type { CueKind } from './details';
import type { Person } from './person';

/** The short facts that stand beside somebody's name. */
export function labelsOf(person: Person): string[] {
  const labels: [boolean, () => string][] = [
    [person.sample !== null, m.sample_label],
    [!person.sample && !person.face, m.label_no_photos],
    [needsAskingAgain(person), m.ask_again],
    [person.consent?.way === 'link', m.way_link],
    [person.neverWhisper, m.never_whisper],
    [person.isChild, m.label_child],
    [person.lookAlike, m.label_look_alike],
  ];
  return labels.filter(([applies]) => applies).map(([, label]) => label());
}

export const CUE_LABELS: Record<CueKind, () => string> = {
  clothes: m.cue_clothes,
  hair: m.cue_hair,
  glasses: m.cue_glasses,
  voice: m.cue_voice,
};
