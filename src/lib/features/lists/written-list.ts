import { isEverydayWord } from '$lib/core/words/introductions/lexicon';
import { tidy } from '$lib/platform/i18n/text';
import { tableOf } from './guess-columns';
import { withinLimit } from './limits';
import { withoutContacts, type Table } from './table';
import { AND } from './vocabulary';

/**
 * A list as people write one in a chat or a note: a name to a line, or all on one, perhaps
 * numbered.
 */

const MARK =
  /^\s*(?:\(?\p{Nd}{1,4} ?[.):-]|\p{Nd}{1,4}(?= )|[-–•·*▪◦☐>](?= |$)|[-•]|[#*\p{Nd}]\ufe0f?\u20e3)\s*/u;
const TITLE = /^[*_#].*[*_]|[:?!]\P{L}*$/u;

const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
const isMarked = (line: string): boolean => MARK.test(line) && !/^\p{Nd}+\.?[\t;,]/u.test(line);

/**
 * Whether a text is a written list: one line of names, or lines of which at least half have a
 * number or a bullet.
 */
export function isWrittenList(text: string): boolean {
  const lines = linesOf(text);
  return (
    (lines.length === 1 && !/[\t@]/.test(text.replace(/<.*?>/g, ''))) ||
    2 * lines.filter(isMarked).length >= lines.length
  );
}

function isSurnameFirst(entry: string): boolean {
  const [, first] = /^[^\s,]+, ?(\p{Lu}\p{Ll}[^\s,]*)$/u.exec(withoutContacts(entry)) ?? [];
  return first !== undefined && !isEverydayWord(first);
}

export function readWrittenList(text: string): Table {
  const lines = withinLimit(linesOf(text));
  const marked = lines.filter(isMarked);
  const isNumbered = marked.length > 1 && 3 * marked.length >= lines.length;
  const isEntry = (line: string, at: number): boolean =>
    isNumbered
      ? isMarked(line)
      : !TITLE.test(line) && !(at === 0 && tableOf([[line]]).headings.length > 0);
  const entries = lines.filter(isEntry).map((line) => line.replace(MARK, ''));
  const title = lines[0] && !isEntry(lines[0], 0) ? keptOfTitle(lines[0]) : '';

  const [only] = entries;
  const names =
    only && entries.length === 1
      ? withinLimit(
          only
            .replace(/^[^,;]*: /, '')
            .split(new RegExp(`${only.includes(';') ? ';' : ','}|${AND.source}`, 'u')),
        )
      : entries;
  // In a line, what follows a comma is a remark, unless it is a first name after a surname.
  const rows = names.map((entry) =>
    isSurnameFirst(entry)
      ? [entry, '']
      : (/^([^,(]*)[,\t](.*)$/.exec(entry)?.slice(1) ?? [entry, '']),
  );
  return { headings: [], columns: ['name', 'note'], rows, title };
}

const keptOfTitle = (line: string): string =>
  tidy(line.replace(/[,:?!].*|[^\p{L}\p{M}\p{N} '’-]/gu, ''));
