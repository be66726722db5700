import { distance } from 'fastest-levenshtein';

/** The transcripts have no capitals, hyphens or punctuation, and spell out "Mr". */
const wordsIn = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/\bmr\b/g, 'mister')
    .match(/[\p{L}\p{N}']+/gu) ?? [];

/** Words changed, lost or added, as a share of those said. */
export function wordErrorRate(said: string, heard: string): number {
  const known = wordsIn(`${said} ${heard}`);
  const asLetters = (text: string): string =>
    String.fromCharCode(...wordsIn(text).map((word) => known.indexOf(word)));
  return distance(asLetters(said), asLetters(heard)) / wordsIn(said).length;
}
