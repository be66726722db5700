import fc from 'fast-check';
import { expect, it } from 'vitest';
import { listsInFile, listsInText } from '$lib/features/lists/read-list';
import { peopleOf } from '$lib/features/lists/table';

const peopleIn = async (contents) => peopleOf((await listsInFile(new Blob([contents])))[0]);
const namesIn = async (contents) => (await peopleIn(contents)).map(({ details }) => details.name);

const ROWS = [
  ['Name', 'Role', 'Phone'],
  ['Zoë Müller', 'Design', '07700 900123'],
  ['José Núñez', 'Sales', '07700 900124'],
  ["Nora O'Dell", '', ''],
];
const sheet = (separator = ',', end = '\n') => ROWS.map((row) => row.join(separator)).join(end);

it.each([
  ['semicolons', sheet(';')],
  ['tabs', sheet('\t')],
  ['bars', sheet('|')],
  ['CRLF and a BOM', `\ufeff${sheet(',', '\r\n')}\r\n`],
  ['CR alone', sheet(',', '\r')],
  ['headings in capitals', sheet().replace('Name,Role,Phone', ' NAME , ROLE ,PHONE')],
  ['empty rows', `\n,,\n${sheet(',', '\n\n,,\n')}`],
  ['a title', `Our team, spring term\n\n${sheet()}`],
  ['a padded title', `Staff list;;\n;;\n${sheet(';')}`],
  ["Excel's separator line", `sep=;\r\n${sheet(';')}`],
  ['quotes everywhere', ROWS.map((row) => `"${row.join('","')}"`).join('\n')],
  ["Excel's CSV", Buffer.from(sheet(',', '\r\n'), 'latin1')],
  ["Excel's Unicode text", Buffer.from(`\ufeff${sheet('\t', '\r\n')}`, 'utf16le')],
  ['a total', `${sheet()}\nTotal,3,`],
])('a sheet with %s gives the same people as a clean one', async (_, contents) => {
  expect((await peopleIn(contents)).map(({ details }) => [details.name, details.note])).toEqual([
    ['Zoë Müller', 'Design'],
    ['José Núñez', 'Sales'],
    ["Nora O'Dell", ''],
  ]);
});

it.each([
  ['one to a line', 'Ana Silva\nरमेश\n\n Ben Ito ', ['Ana Silva', 'रमेश', 'Ben Ito']],
  [
    'with remarks',
    'Tom\nAna, design\nBen, HR\nCy\nसीता, मौसी\nDee\nEd',
    ['Tom', 'Ana', 'Ben', 'Cy', 'सीता', 'Dee', 'Ed'],
  ],
  ['on one line', 'Ana, Ben and Cy', ['Ana', 'Ben', 'Cy']],
  ['from a chat', '*Sunday cricket*\n1. Ana 🏏\n2) Ben (maybe)\n3.', ['Ana', 'Ben']],
  [
    'from an e-mail',
    'Silva, Ana <a@example.org>; Ben Ito <b@example.org>',
    ['Ana Silva', 'Ben Ito'],
  ],
  ['in two columns', 'Surname\tFirst name\nSilva\tAna\nIto\tBen', ['Ana Silva', 'Ben Ito']],
  ['under one heading', 'Name\nAna\nBen', ['Ana', 'Ben']],
  ['with no heading', 'Ana Silva,Design\nBen Ito,Sales', ['Ana Silva', 'Ben Ito']],
  ['with Hindi headings', 'क्रम,नाम,रिश्ता\n१,सीता,मौसी', ['सीता']],
  [
    'as vCards',
    'BEGIN:VCARD\nVERSION:2.1\nN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:;Zo=C3=\n=AB\nEND:VCARD\nBEGIN:VCARD\nVERSION:4.0\nFN:Ben Ito\nEND:VCARD',
    ['Zoë', 'Ben Ito'],
  ],
  [
    'in an invitation',
    'BEGIN:VCALENDAR\nBEGIN:VEVENT\nORGANIZER;CN=Ana:mailto:a@example.org\nATTENDEE;CN="Ito, Ben":mailto:b@example.org\nATTENDEE;CUTYPE=ROOM;CN=Oak:mailto:c@example.org\nEND:VEVENT\nEND:VCALENDAR',
    ['Ana', 'Ben Ito'],
  ],
])('reads names %s', async (_, text, names) => {
  expect(await namesIn(text)).toEqual(names);
});

it('keeps no phone number or e-mail address, wherever it stands', async () => {
  const people = await peopleIn('Name,Notes\nAna ana@example.org,call +44 7700 900123');
  expect(people).toMatchObject([{ details: { name: 'Ana', note: 'call' } }]);
});

it.each([
  ['too-big', { size: 20_000_001 }],
  ['too-many', new Blob(['Ana\n'.repeat(2100)])],
  ['old-excel', new Blob([new Uint8Array([0xd0, 0xcf, 0x11])])],
  ['unreadable', new Blob(['%PDF-1.7'])],
  ['other-zip', new Blob(['PK\x03\x04 no workbook'])],
])('refuses as %s', async (problem, file) => {
  await expect(listsInFile(file)).rejects.toMatchObject({ problem });
});

it('gives a table or a refusal for any text', () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab ,;\t\n"<>@.1-(é'), size: 'medium' });
  const property = fc.property(text, (typed) => {
    for (const { details } of listsInText(typed).flatMap(peopleOf))
      expect(details.name).toMatch(/\S/);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
