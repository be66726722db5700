/** Reads contacts (vCard) as a table. Only names and a few words are read: no photo, number or address. */
import quotedPrintable from 'quoted-printable';
import { m } from '$lib/paraglide/messages';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import { tidy } from '$lib/platform/i18n/text';
import type { Column } from '../columns';
import { withinLimit } from '../limits';
import type { Aside, Table } from '../table';
import { componentsIn, contentLines, propertyNameOf } from './content-lines';

const COLUMNS: Column[] = ['name', 'note', 'note', 'note', 'privateNote'];

/** The properties that say what a card stands for, in vCard 4 and as Apple writes it. */
const KIND_PROPERTIES = ['KIND', 'X-ADDRESSBOOKSERVER-KIND', 'X-ABSHOWAS'];
const NOT_A_PERSON = /^(?:group|org|company|location|device|application)$/i;

/** Matches a suffix that tells a son from his father, and so stays in the name. */
const GENERATION = /^(?:[JS]n?r\.?|I{1,3}|IV)$/i;

/** The decoder for a value's charset. Outlook may call the Windows code page "ANSI". */
function decoderFor(charset = 'utf-8'): TextDecoder {
  try {
    return new TextDecoder(charset);
  } catch {
    return new TextDecoder('windows-1252');
  }
}

const unescaped = (value: string): string =>
  tidy(value.replace(/\\(?:n|([\\,;:"]))/gi, (_, character = ' ') => String(character)));

/** The parts of a line's value. ical.js doesn't read the parameters or encoding of vCard 2.1. */
function partsOf(line: string): string[] {
  const colon = line.replace(/"[^"]*"/g, (quoted) => ' '.repeat(quoted.length)).indexOf(':');
  if (colon < 0) return [];
  const parameters = line.slice(0, colon);
  let value = line.slice(colon + 1);
  if (/QUOTED-PRINTABLE/i.test(parameters)) {
    const decoder = decoderFor(/CHARSET=([\w-]+)/i.exec(parameters)?.[1]);
    value = value.replace(/[!-~]+/g, (encoded) =>
      decoder.decode(
        Uint8Array.from(quotedPrintable.decode(encoded), (letter) => letter.charCodeAt(0)),
        { stream: true },
      ),
    );
  }
  // Only these two have parts. In any other, a semicolon is the user's own.
  const hasParts = ['N', 'ORG'].includes(propertyNameOf(line));
  return (hasParts ? value.split(/(?<!\\);/) : [value]).map(unescaped);
}

/** Takes off the end of a name the letters that its card gives as a suffix, such as "Dip Ed". */
function withLettersApart(name: string, suffix: string): [name: string, letters: string] {
  const hasLetters = suffix !== '' && name.endsWith(` ${suffix}`) && !GENERATION.test(suffix);
  return hasLetters ? [name.slice(0, -suffix.length).replace(/,? $/, ''), suffix] : [name, ''];
}

function readCard(lines: readonly string[]): { row: string[]; label: string; isPerson: boolean } {
  const byName = groupedBy(lines, (line) => [propertyNameOf(line)]);
  const valuesOf = (name: string): string[] =>
    (byName.get(name) ?? []).map((line) => partsOf(line).filter(Boolean).join(', '));

  const [last, first, middle, , suffix = ''] = partsOf(byName.get('N')?.[0] ?? '');
  const fromParts = [first, middle, last].filter(Boolean).join(' ').replaceAll(',', ' ');
  const [written, letters] = withLettersApart(valuesOf('FN')[0] ?? '', suffix);
  const [nickname = ''] = valuesOf('NICKNAME');
  const [company = ''] = valuesOf('ORG');
  const name = [written, fromParts, nickname].find((one) => one && !/^\S+@\S+$/.test(one)) ?? '';
  const isCompany = !fromParts && company !== '' && [company, ''].includes(name);

  return {
    row: [
      name,
      [letters, name === nickname ? '' : nickname].filter(Boolean).join(', '),
      valuesOf('TITLE').join(', '),
      company,
      valuesOf('NOTE').join('\n'),
    ],
    label: name || company || (valuesOf('EMAIL')[0] ?? written),
    isPerson:
      !isCompany && !KIND_PROPERTIES.flatMap(valuesOf).some((one) => NOT_A_PERSON.test(one)),
  };
}

export function readContacts(text: string): Table {
  const rows: string[][] = [];
  const asides: Aside[] = [];
  const warnings: string[] = [];
  for (const { lines, hasEnd } of withinLimit(componentsIn(contentLines(text), 'VCARD'))) {
    const { row, label, isPerson } = readCard(lines);
    const place = { text: label || m.label_no_name(), above: rows.length };
    if (!isPerson) asides.push({ ...place, reason: 'not-a-person' });
    else if (!row[0]) asides.push({ ...place, reason: hasEnd ? 'no-name' : 'damaged' });
    else {
      rows.push(row);
      if (!hasEnd) warnings.push(m.list_file_cut_short({ name: label }));
    }
  }
  return { headings: [], columns: COLUMNS, rows, title: '', asides, warnings };
}
