/** Finds the ways to reach somebody, which Halo promises not to keep. */
import { tidy } from '$lib/platform/i18n/text';
import { withoutStreetAddresses } from '../formats/street-address';

/** These stand for an address and a number in a stored text, so that it still reads as it did. */
const MASKED_EMAIL = '…@…';
const MASKED_PHONE = '+…';

const EMAIL = /(?<![^\s<(,;:"|])[^\s<(,;:"|@]{1,64}@(?:[^\s,;|@]{1,250}\.\p{L}+|…)/gu;
const PHONE = /\+?\(?\p{Nd}(?:[ ().\u00a0\u2011-]{0,2}\p{Nd}){8,}|\+…/gu;

/** The text with its lines and columns in place, but no phone number or address. */
export const withContactsMasked = (text: string): string =>
  withoutStreetAddresses(text.replace(EMAIL, MASKED_EMAIL).replace(PHONE, MASKED_PHONE));

export const withoutContacts = (text: string): string =>
  tidy(
    text
      .replace(EMAIL, '')
      .replace(PHONE, '')
      .replace(/[<(]\s*[>)]/g, ''),
  );

/** The words that may be kept about somebody, with no comma left over from what was dropped. */
export function keptWords(text: string): string {
  const kept = withoutContacts(withoutStreetAddresses(text));
  return kept === tidy(text) ? kept : kept.replace(/^[\s,;|]+|(?<![\s,;|])[\s,;|]+$/g, '');
}
