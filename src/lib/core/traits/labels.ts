/** The words on screen for each trait. */
import { m } from '$lib/paraglide/messages';
import { getLocale, type Locale } from '$lib/paraglide/runtime';
import { listTraits, type Trait, type TraitKind, type Traits, type TraitValue } from './traits';

export const TRAIT_KIND_LABELS: Record<TraitKind, typeof m.trait_age> = {
  who: m.trait_who,
  age: m.trait_age,
  height: m.trait_height,
  build: m.trait_build,
  hairColour: m.trait_hair_colour,
  hairLength: m.trait_hair_length,
  hairForm: m.trait_hair_form,
  headwear: m.trait_headwear,
  beard: m.trait_beard,
  glasses: m.trait_glasses,
  aid: m.trait_aid,
};

type ValueLabels<Kind extends TraitKind> = Record<TraitValue<Kind>, typeof m.trait_age>;

/** CSV files hold traits in these words. To reword one, first teach their reader the old words. */
const VALUE_LABELS: { [Kind in TraitKind]: ValueLabels<Kind> } = {
  who: { man: m.trait_who_man, woman: m.trait_who_woman },
  age: {
    child: m.trait_age_child,
    young: m.trait_age_young,
    middle: m.trait_age_middle,
    older: m.trait_age_older,
  },
  height: { short: m.trait_height_short, tall: m.trait_height_tall },
  build: { slim: m.trait_build_slim, broad: m.trait_build_broad },
  hairColour: {
    black: m.trait_hair_colour_black,
    brown: m.trait_hair_colour_brown,
    blonde: m.trait_hair_colour_blonde,
    red: m.trait_hair_colour_red,
    grey: m.trait_hair_colour_grey,
    bright: m.trait_hair_colour_bright,
  },
  hairLength: {
    bald: m.trait_hair_length_bald,
    short: m.trait_hair_length_short,
    long: m.trait_hair_length_long,
  },
  hairForm: {
    straight: m.trait_hair_form_straight,
    curly: m.trait_hair_form_curly,
    tied: m.trait_hair_form_tied,
    braided: m.trait_hair_form_braided,
  },
  headwear: {
    scarf: m.trait_headwear_scarf,
    turban: m.trait_headwear_turban,
    hat: m.trait_headwear_hat,
  },
  beard: {
    none: m.trait_beard_none,
    moustache: m.trait_beard_moustache,
    beard: m.trait_beard_beard,
  },
  glasses: { none: m.trait_glasses_none, glasses: m.trait_glasses_glasses },
  aid: { stick: m.trait_aid_stick, wheelchair: m.trait_aid_wheelchair },
};

/** Shorter words for the chips whose row already says what they are about. */
const CHIP_LABELS: { [Kind in TraitKind]?: Partial<ValueLabels<Kind>> } = {
  build: { slim: m.chip_build_slim, broad: m.chip_build_broad },
  hairColour: {
    black: m.chip_hair_colour_black,
    brown: m.chip_hair_colour_brown,
    blonde: m.chip_hair_colour_blonde,
    red: m.chip_hair_colour_red,
    grey: m.chip_hair_colour_grey,
    bright: m.chip_hair_colour_bright,
  },
  hairLength: { short: m.chip_hair_length_short, long: m.chip_hair_length_long },
  hairForm: {
    straight: m.chip_hair_form_straight,
    curly: m.chip_hair_form_curly,
    tied: m.chip_hair_form_tied,
  },
};

/** A trait in words that need no heading, such as "Grey hair". */
export function traitLabel(trait: Trait): string {
  return traitLabelIn(getLocale(), trait);
}

export function traitLabelIn(locale: Locale, { kind, value }: Trait): string {
  return (VALUE_LABELS[kind] as ValueLabels<TraitKind>)[value]({}, { locale });
}

/** A trait as its chip shows it, such as "Grey" in the row for hair. */
export function chipLabel(trait: Trait): string {
  const labels: Partial<ValueLabels<TraitKind>> | undefined = CHIP_LABELS[trait.kind];
  return labels?.[trait.value]?.() ?? traitLabel(trait);
}

export const traitLabelsOf = (traits: Traits): string[] => listTraits(traits).map(traitLabel);
