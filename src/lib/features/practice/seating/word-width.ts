/** Estimates how wide words are, so that a seat's type can shrink to fit without being measured. */

/** Roughly how wide letters are, in ems. Marks above and below a letter take no room. */
const LETTER_WIDTHS: [RegExp, number][] = [
  [/\p{Mn}/u, 0],
  [/[iIjl.,']/, 0.28],
  [/[frt]|\p{Mc}/u, 0.41],
  [/[mwMW]/, 0.94],
  [/[a-z]/, 0.6],
];
const OTHER_LETTER_WIDTH = 0.74;

const widthOf = (letter: string): number =>
  LETTER_WIDTHS.find(([pattern]) => pattern.test(letter))?.[1] ?? OTHER_LETTER_WIDTH;

/** About how wide a text's widest word is, in ems. */
export function widestWordIn(text: string): number {
  const words = text.split(/[\s-]/).map((word) => Array.from(word, widthOf));
  return Math.max(1, ...words.map((widths) => widths.reduce((sum, width) => sum + width, 0)));
}
