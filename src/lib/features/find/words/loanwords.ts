/**
 * Hindi and Gujarati borrow English words freely, and write them by ear: फुटबॉल, એન્જિનિયર. English
 * vowels say little of their sound, so such a word is known by its consonants.
 */

/** Each English spelling, with the one letter that stands for its sound and those that are like it. */
const CONSONANTS: [RegExp, string][] = [
  [/ph/g, 'f'],
  [/[ts]ion/g, 'sn'],
  [/ture/g, 'Cr'],
  [/t?ch/g, 'C'],
  [/c(?=[eiy])/g, 's'],
  [/[cq]/g, 'k'],
  [/x/g, 'ks'],
  [/d?g(?=[eiy])|z/g, 'j'],
  [/m(?=[bp])/g, 'n'],
  [/(?<=i)gh|(?<=.)h|(?<=[aeo])w/g, ''],
  [/w/g, 'v'],
  [/(.)\1+/g, '$1'],
  [/^[aeiou]+/, 'A'],
  [/[aeiouy]/g, ''],
];

/** With fewer sounds than this, too many words are alike. */
const LEAST_SOUNDS = 3;

/** What a word in Latin letters shares with its spelling by ear, if it is long enough to tell. */
export function consonantsOf(latin: string): string | undefined {
  const sounds = CONSONANTS.reduce((word, [spelt, said]) => word.replace(spelt, said), latin);
  return sounds.length >= LEAST_SOUNDS ? sounds : undefined;
}
