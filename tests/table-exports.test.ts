/** Halo's own CSV, from the export through "Add a list" into the records, and the Anki deck. */
import { useBrowserStorage } from './support/browser-storage';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { CUE_KINDS, LINE_STYLES } from '$lib/core/people/details';
import { blankDraft, DRAFT } from '$lib/core/people/drafts/draft';
import { PERSON, RELATIONS } from '$lib/core/people/person';
import { addList, undoList } from '$lib/features/lists/add-list';
import { isLikelySame } from '$lib/features/lists/namesakes';
import { previewRows } from '$lib/features/lists/preview/preview-rows';
import { listsInFile } from '$lib/features/lists/read-list';
import { peopleOf } from '$lib/features/lists/table';
import { notesIn } from '$lib/features/notes/note';
import { ankiExport, csvExport } from '$lib/features/your-data/exports/table-exports';
import { locales, overwriteGetLocale } from '$lib/paraglide/runtime';
import { tidy } from '$lib/platform/i18n/text';
import { Edit } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { CSV_PEOPLE, CSV_PEOPLE_2, CSV_TAPPED_PEOPLE, personWith } from './support/csv-people';
import { anyTaps } from './support/taps';

const speak = (locale) => overwriteGetLocale(() => locale);
useBrowserStorage();
beforeEach(() => vault.create());
afterEach(() => speak('en'));

const csvOf = (people) => csvExport(people, new Edit()).file.text();
const fixture = (name) => readFileSync(`tests/fixtures/csv/people-${name}.csv`);

/** Adds a file as the preview first offers it. */
async function imported(contents) {
  const rows = previewRows(
    peopleOf((await listsInFile(new Blob([contents])))[0]),
    vault.records.all(PERSON),
  );
  const choices = rows.map(({ person, namesake }) => ({
    person,
    existing: namesake && isLikelySame(person, namesake, '') ? namesake.id : undefined,
  }));
  const list = await addList(choices, '', false);
  return { list, people: list.added.map((id) => vault.records.get(PERSON, id)) };
}

/** The people with their places for ids, since an import gives new ones. */
function byPlace(people) {
  const placeOf = (id) => people.findIndex((person) => person.id === id);
  return people.map((person, id) => ({
    ...person,
    id,
    relations: person.relations.map(({ is, to }) => ({ is, to: placeOf(to) })),
  }));
}

/** Opens a CSV and saves it again as a spreadsheet does, which rewrites what it takes for values. */
function savedAgain(csv, { delimiter, newline, quotes, encoding }) {
  const valueOf = (cell) => {
    if (/^[=+@]/.test(cell)) return '#NAME?';
    if (/^(?:true|false)$/i.test(cell)) return cell.toUpperCase();
    if (/^(?:\d+\/\d+|May \d+)$/.test(cell)) return '01-May';
    return cell && Number.isFinite(Number(cell)) ? String(Number(cell)) : cell;
  };
  const rows = Papa.parse(csv, { delimiter: ',' }).data.map((row) => row.map(valueOf));
  const text = Papa.unparse(rows, { delimiter, newline, quotes }) + newline;
  return Buffer.from(`\ufeff${text}`, encoding);
}

describe('the CSV', () => {
  const AWKWARD = [
    ...['Priya', 'Sum', 'Total', 'कुल', 'Name', 'Doe, John', 'Ana (HR)', 'Choir; Tuesdays'],
    ...['07700 900123', 'ana@example.org', '007', '1/2', 'May 2024', '1e3', 'true', "'007"],
    ...['Wife of Raj (1)', 'का बेटा', 'Halo CSV 3', 'sep=;', 'BEGIN:VCARD', '\ufffd', '"', '; '],
  ];
  const piece = fc.constantFrom(...AWKWARD, ...`=+-@'",;|()1a सीમી🌼`);
  const text = fc.array(piece, { maxLength: 3 }).map((pieces) => tidy(pieces.join('')));
  const filled = text.filter(Boolean);
  const fields = fc.record({
    name: filled,
    alsoCalled: fc.uniqueArray(filled, { maxLength: 2 }),
    note: text,
    whereMet: text,
    cues: fc.dictionary(fc.constantFrom(...CUE_KINDS), text),
    tappedTraits: anyTaps,
    nameSign: text,
    isChild: fc.boolean(),
    groups: fc.uniqueArray(filled, { maxLength: 3 }),
    line: fc.record({ text: filled, style: fc.constantFrom(...LINE_STYLES), edited: fc.boolean() }),
  });
  const link = fc.tuple(fc.nat(), fc.nat(), fc.constantFrom(...RELATIONS));
  const spreadsheet = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t', '|'),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    quotes: fc.boolean(),
    encoding: fc.constantFrom('utf8', 'utf16le'),
  });

  function related(entries, links) {
    const people = entries.map((entry, at) => personWith(`p${at}`, entry));
    const leadsTo = (one, other) => one.relations.some(({ to }) => to === other.id);
    for (const [from, to, is] of links) {
      const [one, other] = [from, to].map((at) => people[at % people.length]);
      if (one !== other && !leadsTo(one, other) && !leadsTo(other, one))
        one.relations.push({ is, to: other.id });
    }
    return people;
  }

  it('gives random people back unchanged, in any language and through a spreadsheet', async () => {
    const property = fc.asyncProperty(
      fc.array(fields, { minLength: 1, maxLength: 6 }),
      fc.array(link, { maxLength: 6 }),
      fc.tuple(fc.constantFrom(...locales), fc.constantFrom(...locales)),
      fc.option(spreadsheet, { freq: 3 }),
      async (entries, links, [exportedIn, importedIn], saving) => {
        speak(exportedIn);
        const csv = await csvOf(related(entries, links));
        speak(importedIn);
        const { list, people } = await imported(saving ? savedAgain(csv, saving) : csv);
        expect(byPlace(people)).toEqual(byPlace(related(entries, links)));
        expect(notesIn(vault.records)).toEqual([]);
        await undoList(list);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it.each(locales)('of version 2, made in %s, opens whole', async (locale) => {
    const { people } = await imported(fixture(`2-${locale}`));
    expect(byPlace(people)).toEqual(byPlace(CSV_PEOPLE_2));
  });

  it.each(locales)('with traits, made in %s, opens whole', async (locale) => {
    const { people } = await imported(fixture(`2-traits-${locale}`));
    expect(byPlace(people)).toEqual(byPlace(CSV_TAPPED_PEOPLE));
  });

  // A reworded heading would make a note of that column in every file that users already have.
  it.each(locales)('still has, in %s, each heading that it has ever had', async (locale) => {
    speak(locale);
    const headingsOf = (csv) => Papa.parse(String(csv), { preview: 1 }).data[0];
    const earlier = ['1', '2', '2-traits'].flatMap((name) =>
      headingsOf(fixture(`${name}-${locale}`)),
    );
    expect(new Set(headingsOf(await csvOf(CSV_PEOPLE)))).toEqual(new Set(earlier));
  });

  it('keeps as a note a trait that it does not know, or a second of one kind', async () => {
    const { people } = await imported('Halo CSV 2,Name,Traits\n1,Ana,tall; Freckles; Short');
    expect(people[0].tappedTraits).toEqual({ height: 'tall' });
    expect(notesIn(vault.records)[0].note.text).toMatch(/^Freckles\sShort$/);
  });

  it.each(locales)('of version 1, made in %s, gives all that it holds', async (locale) => {
    const { people } = await imported(fixture(`1-${locale}`));
    const held = CSV_PEOPLE.map((person) => ({
      ...person,
      nameSign: '',
      relations: [],
      groups: person.groups.flatMap((group) => group.split('; ')),
    }));
    expect(byPlace(people)).toEqual(byPlace(held));
  });

  it('adds nobody and changes nothing when it is imported again', async () => {
    await imported(fixture('2-en'));
    const before = vault.records.all(PERSON);
    await imported(fixture('2-en'));
    expect(vault.records.all(PERSON)).toEqual(before);
  });

  it('gives those already in Halo what they lack, until Undo', async () => {
    await imported(fixture('1-en'));
    const before = vault.records.all(PERSON);
    const { list } = await imported(fixture('2-en'));
    const named = (name) => vault.records.all(PERSON).find((person) => person.name === name);
    expect(named('Raj').nameSign).toBe('R at the chin');
    expect(named('मीरा 🌼').relations).toEqual([{ is: 'wife', to: named('Raj').id }]);
    await undoList(list);
    expect(vault.records.all(PERSON)).toEqual(before);
  });

  it('offers a namesake who is already in Halo to one row only', async () => {
    await imported('Name\nPriya');
    await imported(await csvOf(CSV_PEOPLE.slice(0, 2)));
    expect(vault.records.all(PERSON).map(({ name }) => name)).toEqual(['Priya', 'Priya']);
  });

  it('takes what was changed in a spreadsheet, and keeps as a note what fits no field', async () => {
    const { people } = await imported(
      [
        'Halo CSV 2,Relations,Name,Style,Phone,Desk',
        '7,Wife of Raj (4); Aunt of Bo,Meera,Warm,07700 900123,by the door',
        '4,,Rajesh,Warm,',
        '4,,Copied,,',
      ].join('\n'),
    );
    expect(byPlace(people)).toMatchObject([
      { name: 'Meera', relations: [{ is: 'wife', to: 1 }] },
      { name: 'Rajesh', line: { text: 'This is Rajesh.', edited: false } },
      { name: 'Copied' },
    ]);
    expect(notesIn(vault.records)[0].note.text).toMatch(/^Aunt of Bo\sDesk: by the door$/);
  });

  it('is refused when a newer Halo made it', async () => {
    await expect(imported('Name,Halo CSV 3\nAna,1')).rejects.toMatchObject({ problem: 'newer' });
  });

  it('keeps a formula as text', async () => {
    const csv = await csvOf([personWith('a', { name: '=1+1', note: '@home' })]);
    expect(csv).toContain(`\n'=1+1,,'@home,`);
  });
});

it('keeps namesakes of different groups apart in any list, and a repeated row once', async () => {
  const { people } = await imported('Name,Group\nPriya,Work\nPriya,Choir\nPriya,Work');
  expect(people.map(({ groups }) => groups)).toEqual([['Work'], ['Choir']]);
});

describe('the Anki deck', () => {
  const deckOf = (people) => ankiExport(people, new Edit()).file.text();

  it('asks for the name, and is plain text', async () => {
    const ana = personWith('ana', { name: 'Ana', note: 'your <b>dentist', groups: ['Book club'] });
    expect(await deckOf([ana])).toMatch(
      /^#separator:tab\n#html:false\n#notetype:Basic\n.*your <b>dentist"\t"Ana"\t"Book_club"\t/s,
    );
  });

  it('has a card for somebody who is described only by taps', async () => {
    const ana = personWith('ana', { name: 'Ana', tappedTraits: { hairColour: 'grey' } });
    expect(await deckOf([ana])).toMatch(/Grey hair"\t"Ana"/);
  });

  it('gives people with the same clues an id each, which a second export repeats', async () => {
    const sales = ['Ana', 'Ben', 'Cy'].map((name) => personWith(name, { name, note: 'Sales' }));
    const namesById = async (people) => {
      const deck = await deckOf(people);
      const column = Number(/^#guid column:(\d)$/m.exec(deck)[1]) - 1;
      const { data } = Papa.parse(deck, { delimiter: '\t', comments: '#' });
      return new Map(data.map((row) => [row[column], row[1]]));
    };
    const first = await namesById(sales);
    expect([...first.values()]).toEqual(['Ana', 'Ben', 'Cy']);
    expect(await namesById(sales.toReversed())).toEqual(first);
  });
});

it('each export names everybody whom it leaves out', () => {
  const records = new Edit();
  records.put(DRAFT, { ...blankDraft('tia'), name: 'Tia' }, 'tia');
  const people = [
    personWith('ana', { name: 'Ana', note: 'your dentist' }),
    personWith('ben', { name: 'Ben' }),
    personWith('asha', { name: 'Asha', sample: 'asha' }),
  ];
  const namesLeftOut = (format) => format(people, records).leftOut.map(({ names }) => names);
  expect(namesLeftOut(csvExport)).toEqual([['Tia'], ['Asha']]);
  expect(namesLeftOut(ankiExport)).toEqual([['Ben'], ['Tia'], ['Asha']]);
});
