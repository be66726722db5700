/**
 * A clue is one thing that the user wrote about somebody. To compare people, clues and traits are
 * broken into points: one for each trait, and one for each word that says more than a trait does.
 */
import { relationsText } from '$lib/core/people/circles/relations';
import { CUE_KINDS, isCue, type CueKind } from '$lib/core/people/details';
import { CUE_LABELS, type Fact } from '$lib/core/people/display/labels';
import { asCorrected } from '$lib/core/people/looks/overruled';
import type { Person } from '$lib/core/people/person';
import { traitStatements } from '$lib/core/traits/read-traits';
import { listTraits, type Traits, type TraitValue } from '$lib/core/traits/traits';
import { fold } from '$lib/core/words/fold';
import { listed, tokensOf, type WordToken } from '$lib/core/words/tokens';
import { m } from '$lib/paraglide/messages';
import { saysSomething } from './hide-name';
import { EMPTY_WORDS, PLAIN_TRAIT_WORDS } from './vocabulary';

export type ClueSource = CueKind | 'whereMet' | 'relations' | 'groups' | 'note';

export interface Clue {
  source: ClueSource;
  text: string;
}

const LABELS: Record<ClueSource, () => string> = {
  ...CUE_LABELS,
  whereMet: m.where_met,
  relations: m.relations,
  groups: m.groups,
  note: m.note,
};

/** The order of the clues: what lasts, what changes, and then what can't be seen. */
export const CLUE_SOURCES: ClueSource[] = [
  ...CUE_KINDS.filter((kind) => kind !== 'clothes'),
  'clothes',
  'whereMet',
  'relations',
  'groups',
  'note',
];

/** Traits that cover many looks. A bun and a ponytail are both tied hair, and yet differ. */
const BROAD_TRAITS: TraitValue[] = [
  'bright',
  'curly',
  'tied',
  'braided',
  'scarf',
  'hat',
  'beard',
  'glasses',
  'stick',
];

const emptyWords = new Set(listed(EMPTY_WORDS));
const plainTraitWords = new Set(listed(PLAIN_TRAIT_WORDS));

export const isEmptyWord = ({ key }: WordToken): boolean => emptyWords.has(key);

export const labelled = ({ source, text }: Clue): Fact => ({ label: LABELS[source](), text });

/** All that the user wrote about somebody, less what a tap overrules. */
export function cluesAbout(person: Person, people: readonly Person[]): Clue[] {
  const texts: Record<ClueSource, string> = {
    ...asCorrected(person).cues,
    whereMet: person.whereMet,
    relations: relationsText(person.id, people),
    groups: person.groups.join(', '),
    note: person.note,
  };
  return CLUE_SOURCES.map((source) => ({ source, text: texts[source] })).filter(({ text }) => text);
}

export const pointsOfTraits = (traits: Traits): string[] =>
  listTraits(traits).map(({ kind, value }) => `${kind}=${value}`);

/**
 * The points that a clue adds to its person's traits. So "blond" and "fair hair" come to the same
 * thing, and "blue coat" to a part of "coat, navy blue".
 */
export function pointsOfClue({ source, text }: Clue, traits: Traits): string[] {
  const tokens = tokensOf(text);
  // An emoji is a clue too.
  if (tokens.length === 0) return saysSomething(text) ? [`${source}:${fold(text)}`] : [];

  const stated = isCue(source) || source === 'note' ? traitStatements(text, source) : [];
  const isSaidByTrait = ({ key, start }: WordToken): boolean =>
    stated.some(
      ({ kind, value, words }) =>
        traits[kind] === value &&
        words.some((word) => word.start === start) &&
        (!BROAD_TRAITS.includes(value) || plainTraitWords.has(key)),
    );
  return tokens
    .filter((token) => !isEmptyWord(token) && !isSaidByTrait(token))
    .map(({ key }) => `${source}:${key}`);
}
