import latinize from 'latinize';
import { tidy } from '$lib/platform/i18n/text';

const NUKTA = /[\u093c\u0abc]/g;
/**
 * Chandrabindu, or a nasal letter joined to a consonant of its class. Each is also written as an
 * anusvara.
 */
const DEVANAGARI_NASAL =
  /\u0901|[\u0919\u091e\u0923\u0928]\u094d(?=[\u0915-\u0918\u091a-\u091d\u091f-\u0922\u0924-\u0927\u0936-\u0938])|\u092e\u094d(?=[\u092a-\u092d])/g;
const GUJARATI_NASAL =
  /\u0a81|[\u0a99\u0a9e\u0aa3\u0aa8]\u0acd(?=[\u0a95-\u0a98\u0a9a-\u0a9d\u0a9f-\u0aa2\u0aa4-\u0aa7\u0ab6-\u0ab8])|\u0aae\u0acd(?=[\u0aaa-\u0aad])/g;

/**
 * Turns a digit of any script into 0 to 9. Unicode keeps each script's digits in a run of ten, from
 * zero.
 */
function westernDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return String((code - first) % 10);
}

/**
 * Normalises text for comparing within one script. It evens out case, Latin accents, the nukta,
 * nasal marks, digits, joiners and emoji styling, which all vary with the keyboard and not with
 * what was meant.
 */
export function fold(text: string): string {
  return tidy(text)
    .normalize('NFKD')
    .replace(/(?<=\p{Script=Latin})\p{M}+|\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/(?![a-zA-Z])\p{Script=Latin}/gu, (letter) => latinize(letter))
    .toLowerCase()
    .replace(NUKTA, '')
    .replace(DEVANAGARI_NASAL, '\u0902')
    .replace(GUJARATI_NASAL, '\u0a82')
    .replace(/(?!\d)\p{Nd}/gu, westernDigit)
    .replace(/[‘’ʼ]/g, "'");
}
