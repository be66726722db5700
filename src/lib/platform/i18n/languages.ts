import type { Locale } from '$lib/paraglide/runtime';

/** The regional tag that dates and voices prefer for each language. */
export const REGIONAL_TAGS: Record<Locale, string> = { en: 'en-GB', hi: 'hi-IN', gu: 'gu-IN' };

/**
 * The language to speak a text in, told by its script. Any Devanagari or Gujarati decides it,
 * because those voices can read Latin letters and an English voice can't read theirs.
 */
export function languageOf(text: string): Locale {
  const devanagari = text.match(/\p{Script=Devanagari}/gu)?.length ?? 0;
  const gujarati = text.match(/\p{Script=Gujarati}/gu)?.length ?? 0;
  if (devanagari + gujarati === 0) return 'en';
  return devanagari > gujarati ? 'hi' : 'gu';
}
