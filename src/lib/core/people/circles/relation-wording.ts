/** The words for each relation. They need no vault, so a worker can load them. */
import { m } from '$lib/paraglide/messages';
import type { Locale } from '$lib/paraglide/runtime';
import type { Relation } from '../person';

type Wording = (inputs: { name: string }, options?: { locale?: Locale }) => string;

/**
 * How each relation is worded for the person who is that relative, and for the other person. Halo
 * doesn't know the other's sex, so that wording is neutral.
 */
export const WORDING: Record<Relation, [own: Wording, other: Wording]> = {
  wife: [m.relation_wife, m.relation_married],
  husband: [m.relation_husband, m.relation_married],
  partner: [m.relation_partner, m.relation_partner],
  son: [m.relation_son, m.relation_parent],
  daughter: [m.relation_daughter, m.relation_parent],
  mother: [m.relation_mother, m.relation_child],
  father: [m.relation_father, m.relation_child],
  brother: [m.relation_brother, m.relation_sibling],
  sister: [m.relation_sister, m.relation_sibling],
};

/**
 * How each relative is named inside a longer phrase: "Raj's son" in "Sister of Raj's son". Hindi
 * and Gujarati inflect the noun there.
 */
export const WORDING_INSIDE: typeof WORDING = {
  wife: [m.relation_via_wife, m.relation_via_spouse],
  husband: [m.relation_via_husband, m.relation_via_spouse],
  partner: [m.relation_via_partner, m.relation_via_partner],
  son: [m.relation_via_son, m.relation_via_parent],
  daughter: [m.relation_via_daughter, m.relation_via_parent],
  mother: [m.relation_via_mother, m.relation_via_child],
  father: [m.relation_via_father, m.relation_via_child],
  brother: [m.relation_via_brother, m.relation_via_sibling],
  sister: [m.relation_via_sister, m.relation_via_sibling],
};

export const relationText = (is: Relation, name: string, locale?: Locale): string =>
  WORDING[is][0]({ name }, { locale });
