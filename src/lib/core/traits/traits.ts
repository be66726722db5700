/**
 * Traits are the things about somebody's look that Halo can compare and draw. The list is closed,
 * and has nothing for skin or ancestry.
 */
import * as v from 'valibot';

export const TRAITS = {
  who: ['man', 'woman'],
  age: ['child', 'young', 'middle', 'older'],
  height: ['short', 'tall'],
  build: ['slim', 'broad'],
  hairColour: ['black', 'brown', 'blonde', 'red', 'grey', 'bright'],
  hairLength: ['bald', 'short', 'long'],
  hairForm: ['straight', 'curly', 'tied', 'braided'],
  headwear: ['scarf', 'turban', 'hat'],
  beard: ['none', 'moustache', 'beard'],
  glasses: ['none', 'glasses'],
  aid: ['stick', 'wheelchair'],
} as const;

export type TraitKind = keyof typeof TRAITS;
export type TraitValue<Kind extends TraitKind = TraitKind> = (typeof TRAITS)[Kind][number];
export const TRAIT_KINDS = Object.keys(TRAITS) as TraitKind[];

/** What is known of somebody. A trait that isn't known is absent. */
export type Traits = { [Kind in TraitKind]?: TraitValue<Kind> };

/** One kind with one of its values, such as grey for the hair's colour. */
export interface Trait {
  kind: TraitKind;
  value: TraitValue;
}

/** The traits that the user set by a tap. Null takes back one that Halo read from the words. */
export type TappedTraits = { [Kind in TraitKind]?: TraitValue<Kind> | null };

export const TappedTraitsSchema = v.object(
  Object.fromEntries(
    TRAIT_KINDS.map((kind) => [kind, v.exactOptional(v.nullable(v.picklist(TRAITS[kind])))]),
  ),
) as v.GenericSchema<TappedTraits>;

export const valuesOf = (kind: TraitKind): readonly TraitValue[] => TRAITS[kind];

/** The known traits, in the order of the closed list. */
export function listTraits(traits: TappedTraits): Trait[] {
  return TRAIT_KINDS.flatMap((kind) => {
    const value = traits[kind];
    return value ? { kind, value } : [];
  });
}

export function gatherTraits(list: readonly Trait[]): Traits {
  return Object.fromEntries(list.map(({ kind, value }) => [kind, value]));
}

/** The traits read from the words, with the user's taps laid over them. */
export function withTaps(read: Traits, tapped: TappedTraits): Traits {
  return gatherTraits(listTraits({ ...read, ...tapped }));
}

/** The taps after one more. A tap on a trait that is shown takes it off. */
export function afterTap(tapped: TappedTraits, read: Traits, { kind, value }: Trait): TappedTraits {
  if (withTaps(read, tapped)[kind] !== value) return { ...tapped, [kind]: value };
  const others = Object.fromEntries(Object.entries(tapped).filter(([other]) => other !== kind));
  return read[kind] ? { ...others, [kind]: null } : others;
}
