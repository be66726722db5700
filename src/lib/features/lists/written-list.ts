/**
 * Reads a text that was written for people and not for a program: a list, a staff page, a card, a
 * chat or a paragraph. Every line of it becomes a row or an aside.
 */
import { tidy } from '$lib/platform/i18n/text';
import { tableOf } from './guess-columns';
import { withinLimit } from './limits';
import { isChat, readChat, withTimesJoined } from './pastes/chat';
import { isPerson, PASTE_COLUMNS, type PasteFinding, type FoundPerson } from './pastes/finding';
import { withListHabits } from './pastes/habits';
import { verdictsOn } from './pastes/layout';
import {
  cellsOf,
  isCount,
  isInvertedName,
  guessLine,
  namePartOf,
  type LineGuess,
} from './pastes/guess-line';
import type { ReadLine } from './pastes/pasted-line';
import { isProse, readProse } from './pastes/prose';
import { severalIn } from './pastes/several-names';
import type { Aside, Table } from './table';

/** How many lines show what kind of text it is. */
const SAMPLE_LINES = 40;
const MOST_SIGNATURE_LINES = 8;

/** Matches the number or the bullet before an entry. */
const MARK =
  /^(?:\(?\p{Nd}{1,4} ?[.):-](?!\p{Nd})|\p{Nd}{1,3}(?= (?!\p{Nd}))|[-–•·*▪◦☐>](?= |$)|[-•]|[\s\u2500-\u259f→↳➤►]+|[#*\p{Nd}]\ufe0f?\u20e3)\s*/u;
/** Matches a day and its month before a name, as on a rota. The day is no entry's number. */
const DATE =
  /^\d\d? (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:r?uary|ch|il|e|y|ust|t|t?ember|ober)?(?::| [-–—]) /i;
/** Matches a label with its one value, as in a mail's header. A tab may stand between them. */
const FIELD = /^[\p{L}\p{M} -]{1,20}:\t[^\t]+$/u;
/** Matches the words of a heading that may name a group. */
const TITLE = /[\p{L}\p{N}][\p{L}\p{M}\p{N} '’&-]*/u;

const filledLines = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
const isMarked = (line: string): boolean => MARK.test(line) && !/^\p{Nd}+\.?[\t;,]/u.test(line);

/** Whether a few lines have bars between their words, and end with a way to reach somebody. */
function isSignature(lines: readonly string[]): boolean {
  const last = lines.at(-1) ?? '';
  const isBarred = lines.some((line) => line.includes(' | '));
  return lines.length <= MOST_SIGNATURE_LINES && isBarred && guessLine(last) === 'contact';
}

/**
 * Whether a text is surely no sheet, whatever commas it has: it is one line, a signature, a chat or
 * prose, or many of its lines have a number, a bullet, a label or nothing but names.
 */
export function isWrittenList(text: string): boolean {
  const lines = filledLines(text).slice(0, SAMPLE_LINES);
  const isAllNames = (line: string): boolean =>
    line.includes(', ') && (isInvertedName(line) || !!severalIn(line, false));
  return (
    (lines.length === 1 && !/[\t@]/.test(text.replace(/<[^<>]*>/g, ''))) ||
    2 * lines.filter(isMarked).length >= lines.length ||
    3 * lines.filter(isAllNames).length >= lines.length ||
    2 * lines.filter((line) => FIELD.test(line)).length > lines.length ||
    isSignature(lines) ||
    isChat(lines) ||
    isProse(lines)
  );
}

function guessSeveral(findings: readonly PasteFinding[]): LineGuess {
  const people = findings.filter(isPerson);
  if (people.length === 0) return 'furniture';
  const known = people.filter(
    ({ text, identity }) => identity?.includes('@') || guessLine(text) === 'name',
  );
  const isLabelled = findings.length > people.length;
  const isKnown = 2 * known.length >= people.length || (isLabelled && known.length > 0);
  return isKnown ? 'name' : 'possible-name';
}

function readLine(written: string, isAfterGap: boolean, mayBeTwo: boolean): ReadLine {
  const unmarked = DATE.test(written) || isCount(written) ? written : written.replace(MARK, '');
  const guess = guessLine(written);
  const isAddress = guess === 'contact';
  const text = isAddress || !unmarked ? written : unmarked;
  const line = { text, name: namePartOf(text), isAfterGap, isMarked: text !== written };
  const findings = isAddress ? undefined : severalIn(text, mayBeTwo);
  if (!findings) return { ...line, guess: line.isMarked ? guessLine(text) : guess };
  // A run of first names is judged as a first name is. A label or an address vouches for them.
  const name = /[:@]/.test(text) ? text : namePartOf(findings[0]?.text ?? '');
  return { ...line, findings, name, guess: guessSeveral(findings) };
}

function findingsIn(text: string): PasteFinding[] {
  const filled = withinLimit(filledLines(text));
  const messages = withTimesJoined(filled);
  if (isChat(messages)) return readChat(messages);
  const people = isProse(filled) && !filled.some(isMarked) ? readProse(text) : undefined;
  if (people) return people;

  const read = text.split('\n').flatMap((line, at, all) => {
    const isAfterGap = all[at - 1]?.trim() === '';
    const isInRun = filled.length === 1 || /,.*, *$/.test(all[at - 1]?.slice(-200) ?? '');
    return line.trim() ? readLine(line.trim(), isAfterGap, isInRun) : [];
  });
  const lines = withListHabits(read);
  const [first] = lines;
  if (first && !first.findings && tableOf([[first.text]]).headings.length > 0)
    first.guess = 'heading';

  const verdicts = verdictsOn(lines);
  return lines.flatMap(({ text, findings }, at): PasteFinding[] => {
    const verdict = verdicts[at] ?? 'person';
    // What is read as a run of names may be a card's address, or a role with commas in it.
    if (verdict === 'words' || verdict === 'repeat') return [{ text, reason: verdict }];
    return (
      findings ?? [
        verdict === 'person' ? { text, cells: cellsOf(text) } : { text, reason: verdict },
      ]
    );
  });
}

export function readWrittenList(text: string): Table {
  const people: FoundPerson[] = [];
  const asides: Aside[] = [];
  const identities = new Set<string | undefined>();
  for (const finding of findingsIn(text)) {
    const above = people.length;
    if (!isPerson(finding)) asides.push({ ...finding, above });
    else if (finding.identity && identities.has(finding.identity))
      asides.push({ text: finding.text, reason: 'repeat', above });
    else {
      people.push(finding);
      identities.add(finding.identity);
    }
  }
  const [top] = asides;
  const heading = top?.above === 0 && top.reason === 'heading' ? top.text : '';
  const title = tidy(TITLE.exec(heading)?.[0] ?? '');
  const rows = withinLimit(people).map(({ cells }) => cells);
  const texts = people.map((person) => person.text);
  return { headings: [], columns: PASTE_COLUMNS, rows, texts, title, asides };
}
