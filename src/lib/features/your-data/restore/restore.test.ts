import { useBrowserStorage } from '../../../../../tests/support/browser-storage';
import { saidNoSince, withdraw } from '$lib/core/people/consent/withdrawals';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { blankDetails } from '$lib/core/people/details';
import { changeDraft } from '$lib/core/people/drafts/draft';
import { PHOTOS } from '$lib/core/people/faces/photos';
import { facesLeft } from '$lib/core/people/limits';
import { everybody, findPerson, updatePerson } from '$lib/core/people/people';
import { newPerson, PERSON } from '$lib/core/people/person';
import { REPORTS } from '$lib/core/people/reports/reports';
import { addSamples } from '$lib/core/people/samples/samples';
import { TRIES } from '$lib/core/people/tries';
import { DEFAULT_SETTINGS } from '$lib/core/settings/schema';
import { changeSettings, settings, SETTINGS } from '$lib/core/settings/settings';
import { FINGERPRINT_VERSION } from '$lib/engines/face/reading';
import { recordNo } from '$lib/features/consent/answers';
import { receiveAnswer } from '$lib/features/consent/link-answers';
import { askByLink, openRequest } from '$lib/features/consent/requests';
import { USED_CARD } from '$lib/features/helper/cards';
import { dayOf } from '$lib/platform/time/day';
import { Edit } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { axis } from '../../../../../tests/support/readings';
import { arrivalsFrom } from './arrivals';
import { takeSnapshot } from '../backup/contents';
import { noteBackup, REMINDER_DISMISSED, shouldRemind } from '../backup/last-backup';
import { firstChoices, restore } from './restore';

useBrowserStorage();
beforeEach(() => vault.create());
afterEach(() => vi.restoreAllMocks());

const TRY = { at: 1, day: '2026-03-02', from: 'cues', rating: 'knew' };
const CROPS = ['data:image/jpeg;base64,AAAA'];
const faceOn = (index) => ({
  version: FINGERPRINT_VERSION,
  fingerprints: [[...axis(index)]],
  takenOn: '2026-03-01',
  learned: [],
});
const person = (id, more) => ({
  ...newPerson(id, { ...blankDetails(), name: id }),
  consent: {
    way: 'link',
    on: '2026-03-01',
    at: 1,
    byGuardian: false,
    name: more?.name ?? id,
    line: null,
    learns: false,
  },
  ...more,
});
function putAll(edit, people) {
  for (const one of people) {
    edit.put(PERSON, one, one.id);
    edit.put(PHOTOS, CROPS, one.id);
    edit.put(TRIES, [TRY], one.id);
  }
  return edit;
}
const fileOf = (...people) => putAll(new Edit(), people);
const snapshotOf = (records) => ({ madeAt: 2, records, language: null, hadLock: false });
const onPhone = (...people) => vault.commit((edit) => putAll(edit, people));
function restoreFrom(file, { actions, ...more } = {}) {
  const first = firstChoices(snapshotOf(file), vault.records);
  const choices = { ...first, ...more, actions: { ...first.actions, ...actions } };
  return vault.commit((edit) => restore(edit, file, choices));
}
const ids = () => everybody().map(({ id }) => id);

it('a snapshot holds no face of somebody who said No, and one on another phone stops being matched', async () => {
  const sam = person('sam', { face: faceOn(0) });
  await onPhone(sam);
  await vault.commit((edit) => recordNo(edit, 'sam'));
  const snapshot = await takeSnapshot();
  expect([snapshot.records.get(PERSON, 'sam').face, snapshot.records.ids(PHOTOS)]).toEqual([
    null,
    [],
  ]);

  const other = fileOf(sam);
  restore(other, snapshot.records, firstChoices(snapshot, other));
  expect(other.get(PERSON, 'sam')).toMatchObject({ consent: null, saidNoOn: dayOf() });
});

it('counts a No that came before the backup with its request did', async () => {
  const file = fileOf(person('sam', { face: faceOn(0) }));
  askByLink(file, 'sam');
  const no = { token: openRequest(file, 'sam').token, yes: false };
  expect(await vault.commit((edit) => receiveAnswer(edit, no))).toEqual({ result: 'unplaced' });
  await restoreFrom(file);
  expect(findPerson('sam').saidNoOn).toBe(dayOf());
});

it('reminds of an unfinished person too', async () => {
  await vault.commit((edit) => changeDraft(edit, 'half', { name: 'Half' }));
  expect(shouldRemind(vault.records, Date.now())).toBe(true);
});

it('brings back those chosen, unchanged, and nothing of the others', async () => {
  const sam = person('sam', { face: faceOn(0), onTodaysList: true });
  await restoreFrom(fileOf(sam, person('tia')), { actions: { tia: 'skip' } });
  expect(everybody()).toEqual([sam]);
  expect(await vault.load(PHOTOS, 'sam')).toEqual(CROPS);
  expect(vault.records.entries.map(({ id }) => id)).toEqual(['sam', 'sam', 'sam']);
});

it('offers settings to a new phone, and leaves those of one in use unless asked', async () => {
  const file = fileOf(person('sam'));
  file.put(SETTINGS, { ...DEFAULT_SETTINGS, speed: 1.2 });
  await restoreFrom(file);
  expect(settings.speed).toBe(1.2);
  await changeSettings({ speed: 0.8 });
  await restoreFrom(file);
  expect(settings.speed).toBe(0.8);
});

it('finds the same id, name or face, and changes nobody unless told to', async () => {
  await onPhone(person('a'), person('b', { name: 'Zoë' }), person('c', { face: faceOn(0) }));
  const before = everybody();
  const file = fileOf(
    person('a', { note: 'older' }),
    person('x', { name: 'ZOE' }),
    person('y', { face: faceOn(0) }),
  );
  const clashes = arrivalsFrom(file, vault.records).map(({ clash }) => clash.same + clash.rival.id);
  expect(clashes).toEqual(['ida', 'nameb', 'facec']);
  await restoreFrom(file);
  expect(everybody()).toEqual(before);

  await restoreFrom(file, { actions: { a: 'replace', x: 'replace', y: 'add' } });
  expect(everybody()).toMatchObject([
    { id: 'a', note: 'older' },
    { id: 'c', lookAlike: true },
    { id: 'y', lookAlike: true },
    { id: 'x', lookAlike: false },
  ]);
  expect(vault.records.ids(TRIES)).not.toContain('b');
});

it('overwrites nobody whom another tab added after the list was shown', async () => {
  const file = fileOf(person('sam', { note: 'older' }));
  const choices = firstChoices(snapshotOf(file), vault.records);
  await onPhone(person('sam', { note: 'newer' }));
  expect(await vault.commit((edit) => restore(edit, file, choices))).toEqual([]);
  expect(findPerson('sam').note).toBe('newer');
});

it("replacing somebody drops this phone's reports, but not what no backup holds", async () => {
  await onPhone(person('sam'));
  await vault.commit((edit) => {
    edit.put(REPORTS, [1], 'sam');
    edit.put(USED_CARD, { token: 'AAAAAAAAAAAA' }, 'sam');
  });
  await restoreFrom(fileOf(person('sam')), { actions: { sam: 'replace' } });
  expect([vault.records.ids(REPORTS), vault.records.ids(USED_CARD)]).toEqual([[], ['sam']]);
});

it('never lifts a look-alike hold', async () => {
  await onPhone(person('sam', { lookAlike: true }));
  await restoreFrom(fileOf(person('sam')), { actions: { sam: 'replace' } });
  expect(findPerson('sam').lookAlike).toBe(true);
});

it('keeps out somebody who withdrew, until a new yes', async () => {
  await vault.commit((edit) => withdraw(edit, 'sam'));
  await restoreFrom(fileOf(person('sam')));
  expect(ids()).toEqual([]);
  await restoreFrom(fileOf(person('sam')), { saidYesAgain: ['sam'] });
  expect(findPerson('sam').consent).toMatchObject({ way: 'already', on: dayOf() });
  expect(saidNoSince(vault.records, 'sam', findPerson('sam').consent)).toBe(false);
});

it("isn't bound by the daily limit, but is by the 50 faces", async () => {
  const many = Array.from({ length: 50 }, (_, index) =>
    person(`p${index}`, { face: faceOn(index) }),
  );
  await addSamples();
  await restoreFrom(fileOf(...many.slice(0, 40)));
  expect(facesLeft(vault.records)).toEqual({ inAll: 10, today: 5 });
  expect(await restoreFrom(fileOf(...many, person('extra', { face: faceOn(50) })))).toBeNull();
  expect(await restoreFrom(fileOf(...many, person('words')))).toHaveLength(11);
});

it('leaves what was there when it fails midway', async () => {
  await onPhone(person('sam', { note: 'newer' }));
  const { put } = IDBObjectStore.prototype;
  let writes = 0;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...values) {
    if (++writes === 4) throw new DOMException('', 'QuotaExceededError');
    return put.apply(this, values);
  });
  const file = fileOf(person('sam'), person('tia'));
  await expect(restoreFrom(file, { actions: { sam: 'replace' } })).rejects.toThrow();
  await vault.open();
  expect(everybody()).toMatchObject([{ id: 'sam', note: 'newer' }]);
  expect(await vault.load(PHOTOS, 'sam')).toEqual(CROPS);
});

it('reminds of changes to real people only, and rests for a week when dismissed', async () => {
  const DAY = 24 * 60 * 60 * 1000;
  const reminds = (day = 0) => shouldRemind(vault.records, day * DAY);
  await addSamples();
  expect(reminds()).toBe(false);
  await onPhone(person('sam'));
  expect(reminds()).toBe(true);
  await vault.commit((edit) => noteBackup(edit, edit, 0));
  expect(reminds()).toBe(false);
  await updatePerson('sam', { note: 'moved house' });
  expect(reminds()).toBe(true);
  await vault.commit((edit) => edit.put(REMINDER_DISMISSED, 0));
  expect([reminds(6), reminds(7)]).toEqual([false, true]);
});
