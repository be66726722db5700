/**
 * Reads the lines of which contacts (vCard) and calendars (iCalendar) are made. Each wanted line is
 * parsed by itself, so that an odd one costs nothing else.
 */

const [CR, LF, SPACE, TAB] = [0x0d, 0x0a, 0x20, 0x09];
const isInsideLetter = (byte = 0): boolean => byte >> 6 === 0b10;

/**
 * Takes out the folds that stand between the bytes of one UTF-8 letter, as RFC 5545 (3.1) warns
 * that they may. Decoded as it is, such a letter would be lost.
 */
export function withWholeLetters(bytes: Uint8Array): Uint8Array {
  const mended = new Uint8Array(bytes.length);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    const isFold = bytes[at] === LF && (bytes[at + 1] === SPACE || bytes[at + 1] === TAB);
    if (isFold && isInsideLetter(bytes[at + 2])) {
      while (mended[length - 1] === CR) length--;
      at += 2;
    }
    mended[length++] = bytes[at] ?? 0;
  }
  return mended.subarray(0, length);
}

/** Matches the end of a file that the next was joined to without a line break. */
const GLUED_END = /(END:V(?:CARD|CALENDAR))\ufeff?(?=BEGIN:)/gi;
/** Matches a line break. An iPhone writes two carriage returns. */
const LINE_BREAK = /\r{0,2}\n|\r/;
const BOUNDARY = /^(\s*)(?:BEGIN|END):V[A-Z]+\s*$/i;
const PROPERTY = /^[\w.-]+[;:]/;
const QUOTED_PRINTABLE = /^[^:]*QUOTED-PRINTABLE/i;
/** Matches the wanted properties in which programs leave raw line breaks. */
const FREE_TEXT = /^(?:NOTE|SUMMARY)[;:]/i;

/** The lines of a text, each joined with those that continue it. */
export function contentLines(text: string): string[] {
  const properties: string[][] = [];
  let pieces: string[] = [];
  let isQuotedPrintable = false;
  // Text that was copied from a page may be indented as a whole.
  let indent = '';

  for (const written of text.replace(GLUED_END, '$1\n').split(LINE_BREAK)) {
    const boundary = BOUNDARY.exec(written);
    indent = boundary?.[1] ?? indent;
    const line = written.startsWith(indent) ? written.slice(indent.length) : written;
    const last = pieces.at(-1) ?? '';

    if (!boundary && isQuotedPrintable && last.endsWith('=')) {
      pieces.splice(-1, 1, last.slice(0, -1), line.replace(/^[ \t](?==)/, ''));
    } else if (/^[ \t]/.test(line)) {
      pieces.push(line.slice(1));
    } else if (PROPERTY.test(line)) {
      pieces = [boundary ? line.trim().toUpperCase() : line];
      properties.push(pieces);
      isQuotedPrintable = QUOTED_PRINTABLE.test(line);
    } else if (line && FREE_TEXT.test(pieces[0] ?? '')) {
      pieces.push(`\\n${line}`);
    } else if (line && pieces.length === 1 && !last.includes(':')) {
      // The line above broke off among its parameters.
      pieces.push(line);
    }
  }
  return properties.map((all) => all.join(''));
}

export interface Component {
  /** Its own lines, without those of an alarm or anything else inside it. */
  lines: string[];
  hasEnd: boolean;
}

/** The cards or the events among some lines. One that lacks its end stops where the next begins. */
export function componentsIn(lines: readonly string[], name: 'VCARD' | 'VEVENT'): Component[] {
  const components: Component[] = [];
  let isInside = false;
  for (const line of lines) {
    const latest = components.at(-1);
    if (line === `BEGIN:${name}`) {
      components.push({ lines: [], hasEnd: false });
      isInside = true;
    } else if (line.startsWith('BEGIN:V')) {
      isInside = false;
    } else if (latest && line.startsWith('END:V')) {
      latest.hasEnd ||= line === `END:${name}`;
      isInside = !latest.hasEnd;
    } else if (isInside) {
      latest?.lines.push(line);
    }
  }
  return components;
}

/** The name of a line's property in capitals, without a group such as Apple's "item1.". */
export const propertyNameOf = (line: string): string =>
  /^(?:[\w-]+\.)?([\w-]+)/.exec(line)?.[1]?.toUpperCase() ?? '';
