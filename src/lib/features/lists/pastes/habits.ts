/** Reads a list's doubtful lines in the order in which its clear lines are written. */
import { nameIn } from '../rows/name-cell';
import { couldBeName, isInvertedName, guessName } from './guess-line';
import type { ReadLine } from './pasted-line';

/** Matches a part, and then two or three words with capitals: "Ariel – Ana Silva". */
const PART_AND_NAME = /^([^:,;]{1,40}?)(?::| [-–—]) (\p{Lu}[^\s,]+(?: \p{Lu}[^\s,]+){1,2})$/u;
const CODE_AND_NAME = /^([A-Z]{2,3}) (\p{Lu}\p{Ll}\S* \p{L}.*)$/u;
const FEWEST_PARTS = 3;

function asPerson(line: ReadLine, cells: [name: string, note: string]): ReadLine {
  const findings = [{ text: line.text, cells }];
  return { ...line, name: nameIn(cells[0])[0], guess: 'name', findings };
}

/** In a list with its surnames first, either part of a name may have several words. */
function withSurnamesFirst(lines: readonly ReadLine[]): ReadLine[] | undefined {
  const inverted = lines.filter(({ text }) => isInvertedName(text));
  if (inverted.length < 2 || 3 * inverted.length < lines.length) return undefined;
  return lines.map((line) => {
    const { text, name, guess } = line;
    const isParted = name !== nameIn(text)[0] && /^[^,:;]+,[^,:;]+$/.test(text);
    return isParted && guess !== 'contact' && couldBeName(text) ? asPerson(line, [text, '']) : line;
  });
}

/** In a cast list, each whole name follows a part, which may well be a first name itself. */
function withPartsFirst(lines: readonly ReadLine[]): ReadLine[] | undefined {
  const read = lines.map((line) => {
    const [, part = '', name = ''] = PART_AND_NAME.exec(line.text) ?? [];
    return { line, part, name, guess: guessName(name) };
  });
  const cast = read.filter(({ guess }) => guess !== 'words');
  const known = cast.filter(({ guess }) => guess === 'name');
  const shortParts = cast.filter(({ part }) => !part.includes(' '));
  const isCast =
    cast.length >= Math.max(FEWEST_PARTS, 0.75 * lines.length) &&
    new Set(cast.map(({ name }) => name)).size === cast.length &&
    4 * known.length >= cast.length &&
    2 * shortParts.length > cast.length;
  if (!isCast) return undefined;
  return read.map(({ line, part, name, guess }) =>
    guess === 'words' || line.findings ? line : asPerson(line, [name, part]),
  );
}

/** In a team sheet, a code in capitals stands before each name: "GK Ana Silva". */
function withCodesFirst(lines: readonly ReadLine[]): ReadLine[] | undefined {
  const coded = lines.filter(({ text }) => CODE_AND_NAME.test(text));
  if (coded.length < Math.max(FEWEST_PARTS, 0.6 * lines.length)) return undefined;
  return lines.map((line) => {
    const [, code = '', name] = CODE_AND_NAME.exec(line.text) ?? [];
    return name && couldBeName(name) ? asPerson(line, [name, code]) : line;
  });
}

export const withListHabits = (lines: ReadLine[]): ReadLine[] =>
  withSurnamesFirst(lines) ?? withPartsFirst(lines) ?? withCodesFirst(lines) ?? lines;
