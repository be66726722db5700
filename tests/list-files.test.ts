import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { cardsFile, cardsIn } from '$lib/features/helper/cards-file';
import { readDelimited } from '$lib/features/lists/formats/delimited';
import { withoutStreetAddresses } from '$lib/features/lists/formats/street-address';
import { listsInFile } from '$lib/features/lists/read-list';
import { refusalText } from '$lib/features/lists/refusal-text';
import { peopleOf } from '$lib/features/lists/table';
import { cellXml, workbook } from './support/workbook';

const listsIn = (...parts) => listsInFile(new Blob(parts));
const firstIn = async (...parts) => (await listsIn(...parts))[0];
const namesOf = (list) => peopleOf(list).map(({ details }) => details.name);
const notesOf = (list) => peopleOf(list).map(({ details }) => details.note);
const asidesOf = ({ asides }) => asides.map(({ text, reason }) => `${reason}: ${text}`);
const offered = (lists) => lists.map((list) => [list.label, ...namesOf(list)]);

const card = (...lines) => ['BEGIN:VCARD', 'VERSION:3.0', ...lines, 'END:VCARD', ''].join('\r\n');
const event = (...lines) => ['BEGIN:VEVENT', ...lines, 'END:VEVENT', ''].join('\r\n');
const calendar = (...events) => `BEGIN:VCALENDAR\r\n${events.join('')}END:VCALENDAR\r\n`;
const guest = (name, more = '') => `ATTENDEE;CN=${name}${more}:mailto:${name[0]}@example.org`;

afterEach(() => vi.useRealTimers());

describe('delimited text', () => {
  it.each([
    ['is never closed', '"design', '"design'],
    ['stands round one word', '"Ace" at darts', '"Ace" at darts'],
  ])('loses nothing to a quote that %s, and points it out', async (_, cell, note) => {
    const list = await firstIn(`Name,Note\nAna,${cell}\nBen,"sales, north"\nCy,HR`);
    expect(namesOf(list)).toEqual(['Ana', 'Ben', 'Cy']);
    expect(notesOf(list)).toEqual([note, 'sales, north', 'HR']);
    expect(list.warnings).toEqual([expect.stringContaining('Ana has a stray quotation mark')]);
  });

  it('does not pair two stray quotes across rows', async () => {
    const list = await firstIn('Name,Note\nAna,"design\nBen,sales\nCy,over 6\'2"\nDee,HR');
    expect(namesOf(list)).toEqual(['Ana', 'Ben', 'Cy', 'Dee']);
  });

  it('reads a ditto mark as the cell above', async () => {
    const list = await firstIn('Name\tRole\nAna\tCook\nBen\t"\nCy\t"\nDee\tPorter');
    expect(notesOf(list)).toEqual(['Cook', 'Cook', 'Cook', 'Porter']);
  });

  it('gives back the cells of any well-formed sheet', () => {
    const cell = fc
      .tuple(fc.string({ unit: fc.constantFrom(...'ab ,"') }), fc.constantFrom('', '\nb'))
      .map(([first, second]) => `a${first}${second}`);
    const sheet = fc.array(fc.tuple(cell, cell), { minLength: 1 });
    const property = fc.property(sheet, (rows) => {
      const all = [['Name', 'Note'], ...rows];
      expect(readDelimited(Papa.unparse(all, { newline: '\n' })).rows).toEqual(all);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('accounts for a summary above the headings, repeated headings and a total', async () => {
    const list = await firstIn(
      'Quiz\nVenue,Hall\n\nName,Role\nAna,Cook\n\nName,Role\nBen,\nTotal,2',
    );
    expect([list.title, ...namesOf(list)]).toEqual(['Quiz', 'Ana', 'Ben']);
    expect(asidesOf(list)).toEqual([
      'heading: Venue, Hall',
      'heading: Name, Role',
      'total: Total, 2',
    ]);
  });

  it('offers tables that stand one below another, or side by side', async () => {
    const stacked = await listsIn('Oak\nName,Role\nAna,Cook\n\nElm\nName,Role\nBen,Porter');
    expect(offered(stacked)).toEqual([
      ['Oak', 'Ana'],
      ['Elm', 'Ben'],
    ]);
    const adjacent = await listsIn('Name,Role,,Name,Role\nAna,Cook,,Ben,Porter');
    expect(adjacent.map(namesOf)).toEqual([['Ana'], ['Ben']]);
  });

  it("finds the people of a call's report below its summary", async () => {
    const list = await firstIn('Topic,Start,End,Participants\nQuiz,9,10,1\n\nName,Guest\nAna,Yes');
    expect([namesOf(list), notesOf(list)]).toEqual([['Ana'], ['']]);
  });

  it('sets aside the talk around a fenced table', async () => {
    const list = await firstIn('Here it is\n```csv\nName,Role\nAna,Cook\n```\nAnything else');
    expect(namesOf(list)).toEqual(['Ana']);
    expect(asidesOf(list)).toEqual(['not-a-person: Here it is', 'not-a-person: Anything else']);
  });

  it('does not take a person whose role is "Student" for the headings', async () => {
    const list = await firstIn('Ana Silva,Student\nBen Ito,Staff\n\nCy Dean,Student');
    expect(namesOf(list)).toEqual(['Ana Silva', 'Ben Ito', 'Cy Dean']);
  });

  it.each(['Class', 'Team', 'कक्षा', 'ધોરણ'])('offers %s as the groups', async (heading) => {
    const people = peopleOf(await firstIn(`Name,${heading}\nAna,3B\nBen,Owls`));
    expect(people.map(({ groups }) => groups)).toEqual([['3B'], ['Owls']]);
  });

  it("keeps an address book's notes out of the line", async () => {
    const headings = `First Name,Last Name,Notes${',Phone'.repeat(10)}`;
    const [ana] = peopleOf(await firstIn(`${headings}\nAna,Silva,Door code 4471`));
    expect(ana.overflow).toBe('Door code 4471');
    expect(JSON.stringify(ana.details)).not.toContain('4471');
  });

  it('drops street addresses, under any heading', async () => {
    const list = await firstIn(
      'Name,Lives,Note\nAna,"Flat 2, 14 Mill Lane",cook\nBen,Flat 9 High Street,porter',
    );
    expect(notesOf(list)).toEqual(['cook', 'porter']);
  });
});

it.each([
  ['221B Baker Street, London NW1 6XE', ''],
  ['B-12, Shanti Nagar, Surat 395001, uncle', 'uncle'],
  ['१२ गांधी रोड', ''],
  ['runs the Mill Lane bakery', 'runs the Mill Lane bakery'],
  ['2 doors down the road', '2 doors down the road'],
])('of "%s", keeps "%s"', (text, kept) => expect(withoutStreetAddresses(text)).toBe(kept));

describe('contacts', () => {
  const ana = card('FN:Ana');
  const ben = card('FN:Ben');

  it.each([
    ['joined with no line break', ana.trim() + ben],
    ['below a greeting', `Here they are\n${ana}${ben}`],
    ['indented', (ana + ben).replace(/^/gm, '    ')],
    ['with a raw line break', card('NOTE:one', 'two', 'FN:Ana') + ben],
    ['in an unknown charset', ana + card('FN;CHARSET=ANSI;QUOTED-PRINTABLE:B=65n')],
    ['with a soft break and a fold', card('FN;QUOTED-PRINTABLE:=41=', ' =6Ea') + ben],
    ['with letters after a name', card('FN:Ana\\, Dip Ed', 'N:;Ana;;;Dip Ed') + ben],
    ['in UTF-16', Buffer.from(`\ufeff${ana}${ben}`, 'utf16le')],
    ['in a zip', zipSync({ 'all.vcf': strToU8(ana + ben) })],
  ])('are read when %s', async (_, file) => {
    expect(namesOf(await firstIn(file))).toEqual(['Ana', 'Ben']);
  });

  it('keep their accents after more than a megabyte of photo', async () => {
    const photo = `PHOTO;ENCODING=b:${`${'QUJD'.repeat(18)}\r\n `.repeat(14_500)}`;
    const list = await firstIn(card('FN:Ana', photo), card('FN:Zoë Müller'));
    expect(namesOf(list)).toEqual(['Ana', 'Zoë Müller']);
  });

  it('point out a card that is cut short, and each that is no person', async () => {
    const list = await firstIn(
      ana.replace('END:VCARD', ''),
      card('FN:Choir', 'KIND:group'),
      card('FN:Oak Taxis', 'X-ABShowAs:COMPANY'),
      card('EMAIL:cy@example.org'),
      ben,
    );
    expect(namesOf(list)).toEqual(['Ana', 'Ben']);
    expect(list.warnings).toEqual([expect.stringContaining('Ana is cut short')]);
    expect(asidesOf(list)).toEqual([
      'not-a-person: Choir',
      'not-a-person: Oak Taxis',
      'no-name: cy@example.org',
    ]);
  });

  it('keep every private note whole, and out of the line', async () => {
    const list = await firstIn(card('FN:Ana', 'TITLE:Cook', 'NOTE:Code 4471, gate', 'NOTE:a\\; b'));
    const [{ details, overflow }] = peopleOf(list);
    expect(overflow).toMatch(/^Code 4471, gate\sa; b$/);
    expect(details.note).toBe('Cook');
    expect(JSON.stringify(details)).not.toContain('4471');
  });
});

describe('a calendar', () => {
  it.each([
    ['a raw line break', ['LOCATION:Hall', 'second door']],
    ['an odd rule', ['RRULE:FREQ=WEEKLY;BYDAY=MO, WE']],
    ['an alarm', ['BEGIN:VALARM', guest('Reminder'), 'END:VALARM']],
  ])('loses nobody to %s', async (_, lines) => {
    const list = await firstIn(calendar(event(guest('Ana'), ...lines, guest('Ben'))), '<!-- -->');
    expect(namesOf(list)).toEqual(['Ana', 'Ben']);
  });

  it('reads escaped quotes, and a fold inside a letter', async () => {
    const bytes = Buffer.from(calendar(event(guest('सीता'), 'ATTENDEE;CN="Ben \\"Ace\\" Ito":x')));
    const cut = bytes.indexOf('सीता') + 1;
    const list = await firstIn(bytes.subarray(0, cut), '\r\n ', bytes.subarray(cut));
    expect(namesOf(list)).toEqual(['सीता', 'Ben "Ace" Ito']);
  });

  it('reads bare quotes in a name, and a raw break among parameters', async () => {
    const lines = [
      'ATTENDEE;CN="Ana "Ace" Silva":x',
      'ATTENDEE;RSVP=TRUE;',
      'CN=Ben:mailto:b@x.org',
    ];
    expect(namesOf(await firstIn(calendar(event(...lines))))).toEqual(['Ana "Ace" Silva', 'Ben']);
  });

  it('tells guests apart by address, and accounts for those left out', async () => {
    const guests = [
      'ORGANIZER;CN=Ana:mailto:A@example.org',
      guest('Ana'),
      'ATTENDEE;CN=Ana:mailto:other@example.org',
      guest('Ben', ';PARTSTAT=DECLINED'),
      guest('cy@example.org'),
      guest('Oak', ';CUTYPE=ROOM'),
      'ATTENDEE;CN="Dee',
    ];
    const list = await firstIn(calendar(event(...guests)));
    expect(namesOf(list)).toEqual(['Ana', 'Ana']);
    expect(asidesOf(list)).toEqual([
      'declined: Ben',
      'no-name: cy@example.org',
      'not-a-person: Oak',
      'damaged: ATTENDEE;CN="Dee',
    ]);
  });

  it('offers its events, the nearest first, even from a zip', async () => {
    vi.useFakeTimers({ now: Date.UTC(2026, 2, 1), toFake: ['Date'] });
    const events = calendar(
      event('SUMMARY:Fair', 'DTSTART:20150601', guest('Ana')),
      event('SUMMARY:Quiz', 'DTSTART;TZID=Asia/Kolkata:20260302T190000', guest('Ben')),
      event('SUMMARY:Walk', 'DTSTART:20260401', 'STATUS:CANCELLED', guest('Cy')),
    );
    const lists = await listsIn(zipSync({ 'me.ics': strToU8(events) }));
    expect(offered(lists)).toEqual([
      ['All events', 'Ana', 'Ben'],
      ['Quiz, Mar 2, 2026', 'Ben'],
      ['Walk, Apr 1, 2026'],
      ['Fair, Jun 1, 2015', 'Ana'],
    ]);
    expect(asidesOf(lists[2])).toEqual(['cancelled: Cy']);
  });
});

describe('a workbook', () => {
  const sheet = (name, ...names) => ({ name, rows: [['Name'], ...names.map((one) => [one])] });
  const long = sheet('Log', ...Array(2100).fill('Eve'));

  it('offers the visible sheets that have people, those with headings first', async () => {
    const file = workbook(
      { name: 'Menu', rows: [['Soup'], ['Rice'], ['Cake']] },
      { ...long, state: 'hidden' },
      { name: 'Chart', isChart: true },
      sheet('Oak', 'Ana'),
      sheet('Empty'),
      sheet('Elm', 'Ben', 'Cy'),
    );
    expect((await listsIn(file)).map(({ label }) => label)).toEqual(['Oak', 'Elm', 'Menu']);
  });

  it('loses only the sheet that is too long, and says so', async () => {
    const lists = await listsIn(workbook(long, sheet('Oak', 'Ana')));
    expect(offered(lists)).toEqual([['Oak', 'Ana']]);
    expect(lists[0].warnings).toEqual([expect.stringContaining('Log has over 2000 rows')]);
  });

  it('is read when only its formatting reaches the last cell', async () => {
    const xml = `<row r="1">${cellXml('A1', 'Ana')}</row><row r="1048576"><c r="XFD1048576" s="1"/></row>`;
    expect(namesOf(await firstIn(workbook({ name: 'Oak', xml })))).toEqual(['Ana']);
  });
});

describe('a refusal names its cause', () => {
  const farCell = `<row r="1048576">${cellXml('XFD1048576', 'Ana')}</row>`;

  it.each([
    ['too far down or across', () => workbook({ name: 'Oak', xml: farCell })],
    ['too far down or across', () => workbook({ name: 'Oak', xml: '<row r="9999999999"/>' })],
    ['too far down or across', () => `Name,Role${','.repeat(600)}\nAna,Cook`],
    ['unpacks to over 50 MB', () => zipSync({ 'a.csv': new Uint8Array(51e6) }, { level: 1 })],
    ['no list that Halo reads', () => zipSync({ 'word/document.xml': strToU8('<a/>') })],
    ['damaged', () => workbook({ name: 'Oak', rows: [['Ana']] }).subarray(0, 100)],
  ])('%s', async (words, file) => {
    expect(await listsIn(file()).catch(refusalText)).toContain(words);
  });

  it('201 cards are too many, and 200 are not', async () => {
    const [one] = await cardsIn(new Blob([readFileSync('tests/fixtures/cards/cards-1.txt')]));
    expect(await cardsIn(cardsFile(Array(200).fill(one)))).toHaveLength(200);
    expect(await cardsIn(cardsFile(Array(201).fill(one))).catch(refusalText)).toContain(
      'over 200 cards',
    );
  });
});
