/** What each side of a card says, as labelled facts. */
import type { Fact } from '$lib/core/people/display/labels';
import { asCorrected } from '$lib/core/people/looks/overruled';
import { traitsOf } from '$lib/core/people/looks/traits-of';
import type { Person } from '$lib/core/people/person';
import { traitLabel } from '$lib/core/traits/labels';
import { readTraits } from '$lib/core/traits/read-traits';
import { listTraits } from '$lib/core/traits/traits';
import { m } from '$lib/paraglide/messages';
import { cluesAbout, labelled } from './clues';
import type { NameCard } from './deck';

/** What a card says in words: first the traits that its cues don't state, and then its clues. */
export function factsOn({ from, drawn, clues }: Omit<NameCard, 'id' | 'person'>): Fact[] {
  if (from === 'photo') return [];
  const inCues = readTraits({ ...asCorrected(drawn), note: '' });
  const traits = listTraits(traitsOf(drawn)).filter(({ kind, value }) => inCues[kind] !== value);
  const looks = { label: m.practice_looks(), text: traits.map(traitLabel).join(', ') };
  return [...(looks.text ? [looks] : []), ...clues.map(labelled)];
}

/** A card's other side: all that is known of the person, with no word blanked or left out. */
export function factsBehind({ person }: NameCard, people: readonly Person[]): Fact[] {
  const clues = cluesAbout(person, people).filter(({ source }) => source !== 'groups');
  return factsOn({ from: 'cues', drawn: person, clues });
}
