import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DRAFT } from '$lib/core/people/drafts/draft';
import { PERSON } from '$lib/core/people/person';
import { TRIES } from '$lib/core/people/tries';
import { SETTINGS } from '$lib/core/settings/settings';
import { lockWithNode, openWithNode } from '../../../../../tests/support/backup-file';
import { makeBackup, openFile, unlockBackup } from './backup-file';
import { refusalText } from './refusal-text';
import { writeSnapshot } from './snapshot-json';

const BACKUP = readFileSync('tests/fixtures/backup/backup-1.txt', 'utf8');
const EXPORT = readFileSync('tests/fixtures/backup/export-1.json', 'utf8');
const PASSPHRASE = 'café नमस्ते four words';

const pick = (text) => openFile(new Blob([text]));
const open = async (text, passphrase = PASSPHRASE) =>
  unlockBackup((await pick(text)).locked, passphrase);
const refusalOf = (opening) =>
  opening.then(
    () => 'opened',
    (error) => error.refusal,
  );
function exportWith(change) {
  const json = JSON.parse(EXPORT);
  change(json, json.records[0].value);
  return JSON.stringify(json);
}

describe('version 1', () => {
  it.each([
    ['backup', () => open(BACKUP)],
    ['export', async () => (await pick(EXPORT)).readable],
  ])('of the %s still opens', async (_, opening) => {
    const { madeAt, records } = await opening();
    expect(madeAt).toBe(Date.parse('2026-03-10T12:00Z'));
    expect(records.all(PERSON)).toMatchObject([
      { name: 'Sam', consent: { way: 'hand-over', on: '2026-03-01' }, onTodaysList: true },
      { name: 'मीरा 🌼', isChild: true },
    ]);
    expect(records.get(TRIES, 'sam')).toMatchObject([{ day: '2026-03-02', rating: 'knew' }]);
    expect(records.get(SETTINGS).strictness).toBe('careful');
  });
});

it("Node's crypto alone opens what Halo locks, and Halo opens what it locks", async () => {
  const snapshot = await open(BACKUP);
  const text = await (await makeBackup(snapshot, PASSPHRASE)).text();
  expect(text).toContain('rounds: 600000\n');
  const contents = openWithNode(text, PASSPHRASE);
  expect(contents).toEqual(JSON.parse(writeSnapshot(snapshot)));
  expect(writeSnapshot(await open(lockWithNode(contents, PASSPHRASE)))).toBe(
    writeSnapshot(snapshot),
  );
});

it('takes the passphrase however a keyboard composes and spaces it, and no other', async () => {
  const typed = ` ${PASSPHRASE.normalize('NFD').replace(' ', '  ')} `;
  expect(await refusalOf(open(BACKUP, typed))).toBe('opened');
  expect(await refusalOf(open(BACKUP, PASSPHRASE.toUpperCase()))).toBe('passphrase');
  expect(await refusalOf(open(BACKUP, ''))).toBe('passphrase');
});

it('opens files that gained a BOM, CRLF or trailing spaces on their way', async () => {
  const travelled = (text) => `\uFEFF${text.replaceAll('\n', ' \r\n')}\r\n`;
  expect(await pick(travelled(BACKUP))).toEqual(await pick(BACKUP));
  expect((await pick(travelled(EXPORT))).readable.records.ids(PERSON)).toHaveLength(2);
});

it.each([
  ['empty', 'nothing but space', ' \n'],
  ['foreign', 'a letter', 'Dear Sam,'],
  ['foreign', "another app's JSON", '{"version":1,"records":[]}'],
  ['foreign', 'a picture', new Uint8Array([0xff, 0xd8, 0xff, 0xe0, 0, 16])],
  ['newer', 'a later backup', 'Halo backup\nversion: 9\nanything at all'],
  ['newer', 'a later export', exportWith((json) => (json.version = 99))],
  ['newer', 'a later record', exportWith((json) => (json.records[0].version = 99))],
  ['newer', 'a kind that no backup holds', exportWith((json) => (json.records[1].kind = 'earbud'))],
  ['rounds', 'an absurd round count', BACKUP.replace('600000', '4000000000')],
  ['rounds', 'no rounds', BACKUP.replace('600000', '0')],
  ['altered', 'a changed round count', BACKUP.replace('600000', '600001')],
  ['zipped', 'a zipped backup', `PK\x03\x04${BACKUP}`],
  ['not-json', 'a trailing comma', EXPORT.replace(/\]\s*\}\s*$/, '],\n}')],
  [
    'too-many',
    '1,001 people',
    exportWith((json, sam) => {
      json.records = Array.from({ length: 1001 }, (_, n) => ({
        ...json.records[0],
        id: `p${n}`,
        value: { ...sam, id: `p${n}` },
      }));
    }),
  ],
  ['cut', 'half an export', EXPORT.slice(0, 500)],
  ['invalid', 'no yes', exportWith((_, sam) => (sam.consent = null))],
  ['invalid', 'no name', exportWith((_, sam) => (sam.name = ' '))],
  ['invalid', 'a false sample', exportWith((_, sam) => (sam.sample = 'raj'))],
  ['invalid', 'a person under another id', exportWith((_, sam) => (sam.id = 'other'))],
  [
    'invalid',
    'more views than Halo keeps',
    exportWith((_, sam) => (sam.face.learned = Array(11).fill([]))),
  ],
  ['too-long', 'a very long cue', exportWith((_, sam) => (sam.cues.hair = 'x'.repeat(500)))],
])('refuses as %s: %s', async (refusal, _, text) => {
  expect(await refusalOf(pick(text))).toBe(refusal);
});

it.each([
  ['Sam, person.cues.hair', (_, sam) => (sam.cues.hair = 7)],
  ['Sam, person.consent', (_, sam) => (sam.consent = null)],
  [
    'Sam, note.text',
    (json) => {
      const value = { kind: 'typed', at: 1, text: 'x'.repeat(5_000_000), sentences: [] };
      json.records.push({ kind: 'note', id: 'sam/n', version: 1, value });
    },
  ],
])('points to the fault at %s', async (place, change) => {
  expect(await pick(exportWith(change)).catch(refusalText)).toContain(`Look at: ${place}.`);
});

it('calls an export cut wherever it is cut', async () => {
  for (let at = 40; at < EXPORT.trim().length; at += 7)
    expect(await refusalOf(pick(EXPORT.slice(0, at)))).toBe('cut');
});

it.each([
  ["nan's blue teapot song", 'nan’s blue teapot song'],
  ['nan’s blue teapot song', "nan's blue teapot song"],
])('opens a file locked with %s when %s is typed, in both versions', async (locked, typed) => {
  const files = [
    lockWithNode(JSON.parse(EXPORT), locked),
    await makeBackup(await open(BACKUP), locked),
  ];
  for (const file of files) expect(await refusalOf(open(file, typed))).toBe('opened');
});

it.each(['backup-2.txt', 'export-2.json'])(
  '%s opens, with its language and drafts',
  async (name) => {
    const { locked, readable } = await pick(readFileSync(`tests/fixtures/backup/${name}`));
    const { records, ...facts } =
      readable ?? (await unlockBackup(locked, 'nan’s blue teapot song'));
    expect(facts).toMatchObject({ language: 'hi', hadLock: true });
    expect(records.get(PERSON, 'omar').saidNoOn).toBe('2026-03-02');
    expect(records.ids(DRAFT)).toEqual(['vik']);
  },
);

it('refuses a file over 200 MB without reading it', async () => {
  expect(await refusalOf(openFile({ size: 200_000_001 }))).toBe('too-big');
});

it('calls a backup cut wherever it is cut, and opens none with a changed character', async () => {
  const place = fc.integer({ min: 'Halo backup'.length, max: BACKUP.trim().length - 1 });
  await fc.assert(
    fc.asyncProperty(place, async (at) => {
      expect(await refusalOf(pick(BACKUP.slice(0, at)))).toBe('cut');
      const other = BACKUP[at] === '7' ? '8' : '7';
      const changed = BACKUP.slice(0, at) + other + BACKUP.slice(at + 1);
      expect(await refusalOf(pick(changed))).toMatch(/altered|cut|rounds|newer/);
    }),
    { seed: 1, numRuns: 300 },
  );
});

it('authenticates the header, even when the checksum is made to fit', async () => {
  const lines = BACKUP.replace('length: ', 'length: 0').split('\n');
  const covered = `${lines.slice(0, 6).join('\n')}\n${lines.slice(8).join('')}`;
  lines[6] = `sha256: ${createHash('sha256').update(covered).digest('base64')}`;
  expect(await refusalOf(open(lines.join('\n')))).toBe('passphrase');
});
