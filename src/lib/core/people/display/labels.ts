import { m } from '$lib/paraglide/messages';
import { needsAskingAgain, type Consent } from '../consent/consent';
import { CUE_KINDS, type CueKind, type Details } from '../details';
import { tappedLabelsOf } from '../looks/look-wording';
import type { Described } from '../looks/traits-of';
import type { Person } from '../person';

/** The short facts that stand beside somebody's name. */
export function labelsOf(person: Person): string[] {
  const labels: [boolean, () => string][] = [
    [person.sample !== null, m.sample_label],
    [person.saidNoOn !== null, m.label_said_no],
    [needsAskingAgain(person), m.ask_again],
    [person.consent?.way === 'link', m.way_link],
    [person.neverWhisper, m.never_whisper],
    [person.isChild, m.label_child],
    [person.lookAlike, m.label_look_alike],
  ];
  return labels.filter(([applies]) => applies).map(([, label]) => label());
}

export const CUE_LABELS: Record<CueKind, typeof m.cue_hair> = {
  clothes: m.cue_clothes,
  hair: m.cue_hair,
  glasses: m.cue_glasses,
  voice: m.cue_voice,
  build: m.cue_build,
  beard: m.cue_beard,
  walk: m.cue_walk,
};

export const WAY_LABELS: Record<Consent['way'], () => string> = {
  'hand-over': m.way_hand_over,
  link: m.way_link,
  already: m.way_already,
};

export interface Fact {
  label: string;
  text: string;
  /** How long ago it was last known to be true, if that was long ago. */
  age?: string;
}

/** Somebody's tapped traits, their cues and where they were met, leaving out the empty ones. */
export function factsOf(details: Described & Pick<Details, 'whereMet'>): Fact[] {
  return [
    { label: m.traits_title(), text: tappedLabelsOf(details).join(', ') },
    ...CUE_KINDS.map((kind) => ({ label: CUE_LABELS[kind](), text: details.cues[kind] })),
    { label: m.where_met(), text: details.whereMet },
  ].filter(({ text }) => text);
}

/**
 * The labels for a row in a list: only those that the user must act on or mustn't mistake, so that
 * the row stays two lines high.
 */
export function rowLabelsOf(person: Person): string[] {
  const calm = [m.way_link(), m.label_child()];
  return labelsOf(person).filter((label) => !calm.some((one) => one === label));
}
