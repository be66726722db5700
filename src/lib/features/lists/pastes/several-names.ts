/** Reads the lines that may hold several people, or a label before their names. */
import { isTitle } from '$lib/core/words/name-parts';
import { keysOf, listed } from '$lib/core/words/tokens';
import { recipientsIn } from '../formats/recipients';
import { nameIn } from '../rows/name-cell';
import { AND } from '../vocabulary';
import type { PasteFinding } from './finding';
import { cellsOf, couldBeName, guessLine, guessName } from './guess-line';
import { NAME_LABELS, OTHER_LABELS } from './vocabulary';

const nameLabels = new Set(listed(NAME_LABELS));
const otherLabels = new Set(listed(OTHER_LABELS));

/** Matches a label, perhaps after a time of day, and what follows its colon, dash or dots. */
const LABELLED = /^((?:\d\d?:\d\d )?[^:,;]{1,60}?) ?(?::| [-–—]|\.{3,40}|…)\s(.+)$/;
/** Matches what parts the names of a run, in place of a comma. */
const OTHER_SEPARATOR = /;| [·•/] /u;
/** Matches the stop before a further label on one line: "Present: Ana. Apologies: Ben". */
const NEXT_LABEL = /[.;।] (?=[\p{L}\p{M} ]{1,30}: )/u;
/** Matches a comma that isn't inside a remark's brackets. */
const OPEN_COMMA = /,(?![^()]{0,80}\))/u;

/** The people on an e-mail's To or Cc line. */
function recipients(line: string): PasteFinding[] | undefined {
  const found = recipientsIn(line);
  if (!found?.length) return undefined;
  // A mail program may write "Silva, Ana" without quotes, which the standard takes for two people.
  const isSurname = (at: number): boolean =>
    line.includes(';') && found[at]?.address === '' && line.includes(`${found[at].name}, `);
  return found.flatMap(({ name, address }, at): PasteFinding | [] => {
    if (isSurname(at) && found[at + 1]) return [];
    const whole = isSurname(at - 1) ? `${found[at - 1]?.name}, ${name}` : name;
    if (!nameIn(whole)[0]) return { text: whole || address, reason: 'no-name' };
    return couldBeName(whole)
      ? { text: whole, cells: [whole], identity: `${whole} ${address}` }
      : { text: whole, reason: 'not-a-person' };
  });
}

/** The names in "Ana, Ben and Cy". With `mayBeTwo`, a single comma may part two first names. */
function namesIn(text: string, mayBeTwo: boolean): string[] | undefined {
  const separator = (OTHER_SEPARATOR.test(text) ? OTHER_SEPARATOR : OPEN_COMMA).source;
  const parts = text
    .replace(/(?<=\p{Ll})\.$/u, '')
    .split(new RegExp(`${separator}|${AND.source}`, 'u'))
    .map((part) => part.trim())
    .filter(Boolean);
  // "Mr and Mrs Holt" stay together.
  if (parts.length < 2 || parts.some((part) => keysOf(part).every(isTitle))) return undefined;
  const guesses = parts.map((part) => guessLine(part));
  const names = guesses.filter((guess) => guess === 'name').length;
  const isOneCase = new Set(parts.map((part) => /^\p{Ll}/u.test(part))).size === 1;
  // Whoever gives a surname its capital gives one to every name.
  const usesCapitals = /^\p{Lu}\S* \p{Lu}/u.test(text);
  const fitting = parts.filter(
    (part, at) =>
      (guesses[at] === 'name' || guesses[at] === 'possible-name') &&
      !(usesCapitals && /^\p{Ll}\P{Lu}*$/u.test(part)),
  ).length;
  const isLongRun = parts.length > 3 && fitting >= 0.75 * parts.length;
  if (!isLongRun && (fitting < parts.length || !isOneCase)) return undefined;
  // Two surnames with "&" between them are a firm.
  if (parts.length === 2 && names === 0 && text.includes('&')) return undefined;

  const hasOnlyCommas = !text.includes(';') && !AND.test(text);
  if (!hasOnlyCommas || parts.length > 3) return parts;
  // "Ana Silva, Leeds" is one person. Two or three parts must be known names, or all of one length.
  const isEven = new Set(parts.map((part) => keysOf(nameIn(part)[0]).length)).size === 1;
  const isFull = parts.every((part) => part.includes(' '));
  if (!mayBeTwo && parts.length === 2) return isFull && names === 2 ? parts : undefined;
  return names === parts.length || isEven ? parts : undefined;
}

/** A whole name that a text mentions again is the same person. A first name may be anybody. */
const identityOf = (name: string): string => (name.includes(' ') ? nameIn(name)[0] : '');

function findingOf(text: string): PasteFinding {
  if (/^\p{N}/u.test(text) || guessLine(text) === 'furniture')
    return { text, reason: 'not-a-person' };
  const cells = cellsOf(text);
  return { text, cells, identity: identityOf(cells[0]) };
}

/** Whether the words after a label are one person's name, and the label isn't that itself. */
function isNameAfter(label: string, rest: string, joint: string): boolean {
  const [labelGuess, restGuess] = [guessName(label), guessLine(rest)];
  const isFull = rest.includes(' ');
  // Dots lead from a part to its player, and a part may well be a name.
  if (labelGuess === 'name' && !/[.…]/.test(joint)) return false;
  const isRole = labelGuess === 'words' || (joint.includes(':') && keysOf(label).every(isTitle));
  if (restGuess === 'possible-name') return isFull && (isRole || joint.includes('.'));
  // "Ilse Vask - Tom's wife" and "Oskar - Ana" begin with their person.
  const isRemark = labelGuess === 'possible-name' && /[-–—]/.test(joint);
  return restGuess === 'name' && (!isRemark || (isFull && !label.includes(' ')));
}

/** The people after a label, as in "Present: Ana, Ben" and "Treasurer: Ana Silva". */
function labelled(line: string): PasteFinding[] | undefined {
  const [, label, rest = ''] = LABELLED.exec(line) ?? [];
  if (!label) return undefined;
  const keys = keysOf(label);
  if (otherLabels.has(keys.join(' '))) return [{ text: line, reason: 'not-a-person' }];

  const joint = line.slice(label.length, -rest.length);
  const hasColon = joint.includes(':');
  const isPlain = keys.some((key) => nameLabels.has(key));
  const labelGuess = guessName(label);
  const mayHeadNames = isPlain || labelGuess === 'words' || (hasColon && labelGuess !== 'name');
  const oneName =
    isPlain && ['name', 'possible-name'].includes(guessLine(rest)) ? [rest] : undefined;
  // A mail has one sender, whose surname may stand first.
  const several = keys.join() === 'from' ? undefined : namesIn(rest, hasColon);
  const names = mayHeadNames ? (several ?? oneName) : undefined;
  if (names) return [{ text: label, reason: 'heading' }, ...names.map(findingOf)];

  if (!isNameAfter(label, rest, joint)) return undefined;
  const [name, note, badges] = cellsOf(rest);
  const cells = [name, [label, note].filter(Boolean).join(', '), badges];
  return [{ text: line, identity: identityOf(name), cells }];
}

/** The people of a line that has several labels, each with its names. */
function labelledInTurn(line: string): PasteFinding[] | undefined {
  const parts = line.split(NEXT_LABEL);
  const found = parts.length > 1 ? parts.map(labelled) : [];
  if (!found[0]) return undefined;
  return parts.flatMap((text, at) => found[at] ?? { text, reason: 'not-a-person' });
}

/** What a line holds, or undefined if it is no more than one name or some words. */
export function severalIn(line: string, mayBeTwo: boolean): PasteFinding[] | undefined {
  return (
    recipients(line) ??
    labelledInTurn(line) ??
    labelled(line) ??
    namesIn(line, mayBeTwo)?.map(findingOf)
  );
}
