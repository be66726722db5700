/** Finds street addresses, which Halo promises not to keep. */
import { STREET_KINDS, UNIT_KINDS } from '../vocabulary';

const anyOf = (list: string): string =>
  list
    .split(',')
    .map((word) => word.trim())
    .flatMap((word) => [word, word.toLowerCase(), word.toUpperCase()])
    .join('|');

const NUMBER = String.raw`(?:\p{Lu}-)?\p{Nd}{1,5}\p{L}?(?:[/-]\p{Nd}{1,4})?`;
const UNIT = String.raw`(?:${anyOf(UNIT_KINDS)})\.? (?:[Nn]o\.? ?)?${NUMBER},? `;
/** A word of a street's name: one that doesn't begin with a small letter, or "5th". */
const NAME_WORD = String.raw`(?:[\p{Lu}\p{Lo}][\p{L}\p{M}.'’-]{0,24}|\d{1,3}(?:st|nd|rd|th))`;
const STREET = String.raw`(?:${NAME_WORD},? ){1,4}(?:${anyOf(STREET_KINDS)})(?![\p{L}\p{M}])\.?`;
const POSTCODE = String.raw`(?:[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}|\p{Nd}{5,6})(?![\p{L}\p{N}])`;
const TOWN = String.raw`(?:,? ${NAME_WORD}){0,4},? ${POSTCODE}`;

/**
 * Matches a house's number with its street, and a town if a postcode follows. A street with no
 * number isn't matched: "the Mill Lane bakery" says how the user knows somebody.
 */
const STREET_ADDRESS = new RegExp(
  String.raw`(?<![\p{L}\p{N}])(?:${UNIT}(?:${NUMBER},? )?|${NUMBER},? )${STREET}(?:${TOWN})?(?:, ?)?`,
  'gu',
);

export const hasStreetAddress = (text: string): boolean => text.search(STREET_ADDRESS) >= 0;

export const withoutStreetAddresses = (text: string): string => text.replace(STREET_ADDRESS, '');
