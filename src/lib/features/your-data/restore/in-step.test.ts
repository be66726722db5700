import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { blankDetails } from '$lib/core/people/details';
import { changeDraft, DRAFT, personFrom } from '$lib/core/people/drafts/draft';
import { agreedTemplate } from '$lib/core/people/faces/likeness';
import { withLine } from '$lib/core/people/line/line-writer';
import { changePerson } from '$lib/core/people/people';
import { newPerson, PERSON } from '$lib/core/people/person';
import { recordNo, recordYes } from '$lib/features/consent/answers';
import { receiveAnswer } from '$lib/features/consent/link-answers';
import { askByLink, openRequest } from '$lib/features/consent/requests';
import { mergeEntries } from '$lib/features/joining/merge';
import { notesIn } from '$lib/features/notes/note';
import { HISTORY } from '$lib/platform/vault/history';
import { Device } from '../../../../../tests/support/device';
import { axis } from '../../../../../tests/support/readings';
import { faceOf } from '../../../../../tests/support/records';
import { readSnapshot } from '../backup/snapshot-json';

let phone, laptop;

const fixture = (name) => readSnapshot(readFileSync(`tests/fixtures/backup/${name}.json`, 'utf8'));
const change = (device, id, fields) => device.commit((edit) => changePerson(edit, id, fields));
const notSame = (arrivals) => arrivals.filter(({ state }) => state !== 'same');

beforeEach(() => {
  [phone, laptop] = [new Device(), new Device()];
  phone.commit((edit) => {
    for (const name of ['Sam', 'Tia', 'Uma']) {
      const id = name.toLowerCase();
      edit.put(PERSON, newPerson(id, withLine({ ...blankDetails(), name, whereMet: 'lift' })), id);
    }
  });
  laptop.restore(phone.backUp());
});
afterEach(() => vi.useRealTimers());

it('passes by those who are the same, and shows the one edit', () => {
  change(laptop, 'tia', { whereMet: 'choir' });
  change(phone, 'sam', { whereMet: 'gym' });
  expect(notSame(phone.arrivalsFrom(laptop.backUp()))).toMatchObject([
    { person: { id: 'tia' }, differences: [{ before: 'lift', after: 'choir' }], conflicts: [] },
  ]);
});

it.each([
  ['mine', 'gym', []],
  ['theirs', 'choir', []],
  ['both', 'gym', [expect.stringMatching(/: choir$/)]],
])('asks about a true conflict once, on one device, and keeps %s', (way, whereMet, notes) => {
  change(phone, 'sam', { whereMet: 'gym' });
  change(laptop, 'sam', { whereMet: 'choir' });
  const file = laptop.backUp();
  const [{ conflicts }] = notSame(phone.arrivalsFrom(file));
  expect(conflicts).toMatchObject([{ mine: 'gym', theirs: 'choir' }]);
  phone.restore(file, { settled: { sam: { [conflicts[0].path]: way } } });
  expect(notSame(phone.arrivalsFrom(file))).toEqual([]);
  expect(laptop.arrivalsFrom(phone.backUp()).flatMap((one) => one.conflicts)).toEqual([]);
  laptop.restore(phone.backUp());
  for (const { records } of [phone, laptop]) {
    expect(records.get(PERSON, 'sam').whereMet).toBe(whereMet);
    expect(notesIn(records).map(({ note }) => note.text)).toEqual(notes);
  }
});

describe('a value that the phone has set, and the laptop has set and taken back', () => {
  function setOnBoth(fields) {
    const before = laptop.records.get(PERSON, 'sam');
    change(phone, 'sam', fields);
    change(laptop, 'sam', fields);
    change(laptop, 'sam', before);
  }
  const sams = () => [phone, laptop].map(({ records }) => records.get(PERSON, 'sam'));

  it('stays on both, until either takes it back after seeing it', () => {
    const fields = { neverWhisper: true, groups: ['Work'], nameSign: 'S at the chin' };
    setOnBoth(fields);
    const files = [phone.backUp(), laptop.backUp()];
    phone.restore(files[1]);
    laptop.restore(files[0]);
    expect(sams()).toMatchObject([fields, fields]);

    change(laptop, 'sam', { neverWhisper: false });
    phone.restore(laptop.backUp());
    laptop.restore(files[0]);
    expect(sams()).toMatchObject([{ neverWhisper: false }, { neverWhisper: false }]);
  });

  it('is asked about where the laptop has typed the old words again', () => {
    setOnBoth({ whereMet: 'gym' });
    const [{ conflicts }] = notSame(phone.arrivalsFrom(laptop.backUp()));
    expect(conflicts).toMatchObject([{ mine: 'gym', theirs: 'lift' }]);
  });
});

it('removes whom the file has removed, unless they have changed here', () => {
  laptop.commit((edit) => edit.removeAllUnder('sam', 'tia'));
  change(phone, 'tia', { whereMet: 'gym' });
  expect(notSame(phone.arrivalsFrom(laptop.backUp()))).toMatchObject([
    { state: 'removed-there', isContested: false },
    { state: 'removed-there', isContested: true },
  ]);
  phone.restore(laptop.backUp());
  laptop.restore(phone.backUp());
  for (const { records } of [phone, laptop])
    expect(records.ids(PERSON).sort()).toEqual(['tia', 'uma']);
});

it('keeps only counts of somebody who is removed, and brings them back when told to', () => {
  change(phone, 'sam', { name: 'Samuel' });
  const file = phone.backUp();
  phone.commit((edit) => edit.removeAllUnder('sam'));
  const { edits, ...rest } = phone.records.get(HISTORY, 'sam');
  expect([Object.values(edits), rest]).toEqual([[2], { dropped: {}, added: {} }]);
  expect(phone.restore(file)).toEqual([]);
  expect(phone.restore(file, { actions: { sam: 'add' } })).toEqual(['sam']);
});

it('goes back to a file in one choice, on both devices, but for a No and those added since', () => {
  phone.commit((edit) => recordYes(edit, 'uma', 'already'));
  const file = phone.backUp();
  phone.commit((edit) => {
    changePerson(edit, 'sam', { whereMet: 'gym', groups: ['Work'] });
    mergeEntries(edit, 'tia', 'sam');
    recordNo(edit, 'uma');
    changeDraft(edit, 'vik', { name: 'Vik' });
  });
  laptop.restore(phone.backUp());
  phone.restore(file, { goesBack: true });
  laptop.restore(phone.backUp());
  for (const { records } of [phone, laptop]) {
    for (const id of ['sam', 'tia'])
      expect(records.get(PERSON, id)).toEqual(file.records.get(PERSON, id));
    expect(records.get(PERSON, 'uma').consent).toBeNull();
    expect(records.ids(DRAFT)).toEqual(['vik']);
  }
});

it('lets a No win over a yes from a device whose clock is ahead, and then a new yes', () => {
  vi.setSystemTime('2027-06-01');
  laptop.commit((edit) => {
    recordYes(edit, 'sam', 'already');
    changePerson(edit, 'sam', { face: faceOf(axis(0)) });
  });
  vi.setSystemTime('2026-06-01');
  phone.commit((edit) => recordNo(edit, 'sam'));
  const files = [phone.backUp(), laptop.backUp()];
  phone.restore(files[1]);
  laptop.restore(files[0]);
  expect(phone.records.get(PERSON, 'sam')).toMatchObject({ consent: null, face: null });
  expect(agreedTemplate(laptop.records.get(PERSON, 'sam'))).toBeNull();

  phone.commit((edit) => recordYes(edit, 'sam', 'already'));
  laptop.restore(phone.backUp());
  phone.restore(laptop.backUp());
  for (const { records } of [phone, laptop]) expect(records.get(PERSON, 'sam').saidNoOn).toBeNull();
});

it('carries a No to the person whom the other device has merged them into', () => {
  phone.commit((edit) => recordYes(edit, 'sam', 'already'));
  phone.commit((edit) => mergeEntries(edit, 'tia', 'sam'));
  laptop.commit((edit) => {
    askByLink(edit, 'tia');
    receiveAnswer(edit, { token: openRequest(edit, 'tia').token, yes: false });
  });
  phone.restore(laptop.backUp());
  expect(phone.records.all(PERSON)).toMatchObject([{ id: 'sam', consent: null }, { id: 'uma' }]);
});

it('finishes a draft that the other device has finished', () => {
  phone.commit((edit) => changeDraft(edit, 'vik', { name: 'Vi' }));
  laptop.restore(phone.backUp());
  const old = laptop.backUp();
  phone.commit((edit) => {
    edit.put(PERSON, { ...personFrom(edit.get(DRAFT, 'vik')), name: 'Vik' }, 'vik');
    edit.remove(DRAFT, 'vik');
  });
  expect(phone.restore(old)).toEqual([]);
  laptop.restore(phone.backUp());
  expect([laptop.records.ids(DRAFT), laptop.records.get(PERSON, 'vik').name]).toEqual([[], 'Vik']);
});

it.each(['export-1', 'export-2', 'export-notes-1'])(
  'the released %s, which has no history, brings back nothing that has been changed since',
  (name) => {
    const [file, fresh] = [fixture(name), new Device()];
    fresh.restore(file);
    for (const id of fresh.records.ids(PERSON)) change(fresh, id, { note: 'newer', groups: [] });
    expect(notSame(fresh.arrivalsFrom(file))).toEqual([]);
  },
);

it('reads the history of the fixture as it was meant', () => {
  const fresh = new Device();
  fresh.restore(fixture('export-1'));
  fresh.restore(fixture('export-history-2'));
  expect(fresh.records.all(PERSON)).toMatchObject([{ id: 'sam', whereMet: 'The choir' }]);
  expect(notesIn(fresh.records)).toEqual([]);
});
