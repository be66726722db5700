/** The words that go with a name in a list: who somebody is, and what they look like. */
import { chipLabel, traitLabel } from '$lib/core/traits/labels';
import { traitsInText } from '$lib/core/traits/read-traits';
import type { Trait, TraitKind } from '$lib/core/traits/traits';
import { fold } from '$lib/core/words/fold';
import { m } from '$lib/paraglide/messages';
import { relationsText } from '../circles/relations';
import type { CueKind, Details } from '../details';
import { traitsOnlyTapped } from '../looks/look-wording';
import { asCorrected } from '../looks/overruled';
import { oncePerLook, type Described } from '../looks/traits-of';
import { everybody } from '../people';
import type { Person } from '../person';
import { CUE_LABELS } from './labels';

/** The cues with the most lasting first, since a row may have no room for the last. */
const CUE_ORDER: CueKind[] = ['hair', 'glasses', 'beard', 'build', 'clothes', 'walk', 'voice'];

/** The traits that many people share, and that so come after the rest. */
const COMMON_KINDS: TraitKind[] = ['who', 'age'];

const HAIR_KINDS: TraitKind[] = ['hairColour', 'hairLength', 'hairForm'];

/** The cues whose words may need their label, each with the traits that would make that plain. */
const PLAIN_WITH: Partial<Record<CueKind, TraitKind[]>> = {
  hair: [...HAIR_KINDS, 'headwear', 'beard'],
  glasses: ['glasses'],
  beard: ['beard'],
  walk: ['aid'],
  voice: [],
};

/** The cues whose words don't say by themselves what they are about. */
const unclearCues = oncePerLook(({ cues }) =>
  CUE_ORDER.filter((kind) => {
    const plainKinds = PLAIN_WITH[kind];
    if (!plainKinds) return false;
    const traits = traitsInText(cues[kind]);
    return !plainKinds.some((one) => traits[one]);
  }),
);

/** A cue as it reads without its field. Under Beard, "grey" becomes "Beard: grey". */
export function cueInWords(person: Described, kind: CueKind): string {
  const corrected = asCorrected(person);
  const [label, text] = [CUE_LABELS[kind](), corrected.cues[kind]];
  const needsLabel = unclearCues(corrected).includes(kind) && !fold(text).includes(fold(label));
  return needsLabel ? `${label}: ${text}` : text;
}

/** How the user knows somebody. For somebody who is only a name in a list, that is their groups. */
export function whoTheyAre(person: Details & Pick<Person, 'id'> & Partial<Person>): string[] {
  const { id, note, whereMet, groups = [] } = person;
  const words = [note, relationsText(id, everybody()), whereMet].filter(Boolean);
  return words.length > 0 ? words : groups;
}

/** Traits in few words. Several of the hair become one phrase, such as "Hair: brown, long". */
function traitsInWords(traits: readonly Trait[]): string[] {
  const hair = traits.filter(({ kind }) => HAIR_KINDS.includes(kind));
  if (hair.length < 2) return traits.map(traitLabel);
  const phrase = `${m.trait_hair()}: ${hair.map(chipLabel).join(', ').toLowerCase()}`;
  return [phrase, ...traits.filter((trait) => !hair.includes(trait)).map(traitLabel)];
}

/** Somebody's cues, and the tapped traits that the user's words don't already say. */
export function howTheyLook(details: Details): string[] {
  const person = asCorrected(details);
  const unsaid = traitsOnlyTapped(person);
  return [
    ...traitsInWords(unsaid.filter(({ kind }) => !COMMON_KINDS.includes(kind))),
    ...CUE_ORDER.filter((kind) => person.cues[kind]).map((kind) => cueInWords(person, kind)),
    ...unsaid.filter(({ kind }) => COMMON_KINDS.includes(kind)).map(traitLabel),
  ];
}
