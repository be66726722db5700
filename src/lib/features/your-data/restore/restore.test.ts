import { useBrowserStorage } from '../../../../../tests/support/browser-storage';
import { relationsText } from '$lib/core/people/circles/relations';
import { CLIP } from '$lib/core/people/clips/clips';
import { saidNoSince, withdraw } from '$lib/core/people/consent/withdrawals';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { blankDetails } from '$lib/core/people/details';
import { changeDraft } from '$lib/core/people/drafts/draft';
import { PHOTOS } from '$lib/core/people/faces/photos';
import { facesLeft } from '$lib/core/people/limits';
import { everybody, findPerson, removePerson, updatePerson } from '$lib/core/people/people';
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
import { Device } from '../../../../../tests/support/device';
import { axis } from '../../../../../tests/support/readings';
import { arrivalsFrom } from './arrivals';
import { takeSnapshot } from '../backup/contents';
import {
  noteBackup,
  REMINDER_DISMISSED,
  shouldRemind,
  unsavedInWords,
} from '../backup/last-backup';
import { firstChoices } from './choices';
import { Comparison } from './comparison';
import { restore, restoreFile } from './restore';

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
function restoreFrom(file, choices = {}) {
  const snapshot = snapshotOf(file);
  return restoreFile(snapshot, { ...firstChoices(snapshot, vault.records), ...choices });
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

it('finds the same name or face, and joins nobody to them unless told to', async () => {
  await onPhone(person('b', { name: 'Zoë' }), person('c', { face: faceOn(0) }));
  const before = everybody();
  const file = fileOf(
    person('x', { name: 'ZOE', note: 'a poet' }),
    person('y', { face: faceOn(0) }),
  );
  const arrivals = arrivalsFrom(new Comparison(file, vault.records, {}));
  expect(arrivals.map(({ clash }) => clash.same + clash.rival.id)).toEqual(['nameb', 'facec']);
  await restoreFrom(file);
  expect(everybody()).toEqual(before);

  await restoreFrom(file, { actions: { x: 'merge', y: 'add' } });
  expect(everybody()).toMatchObject([
    { id: 'c', lookAlike: true },
    { id: 'y', lookAlike: true },
    { id: 'b', note: 'a poet', lookAlike: false },
  ]);
  expect(await restoreFrom(file)).toEqual([]);
});

it("joins no namesake's face to another person's", async () => {
  await onPhone(person('a', { name: 'Priya', face: faceOn(0) }));
  const before = everybody();
  await restoreFrom(fileOf(person('b', { name: 'Priya', face: faceOn(1) })), {
    actions: { b: 'merge' },
  });
  expect(everybody()).toEqual(before);
});

it('keeps a relation that both sides hold, each on another of its two people', async () => {
  await onPhone(person('raj'), person('asha', { relations: [{ is: 'wife', to: 'raj' }] }));
  const file = fileOf(
    person('asha'),
    person('raj', { relations: [{ is: 'husband', to: 'asha' }] }),
  );
  await restoreFrom(file);
  expect(relationsText('asha', everybody())).toBe('Wife of raj');
  await restoreFrom(file, { goesBack: true });
  expect(relationsText('raj', everybody())).toBe('Husband of asha');
});

it('deletes no clip for an export, which holds none', async () => {
  await onPhone(person('sam', { note: 'newer' }));
  const clip = { type: 'audio/webm', data: 'AAAA', yesOn: '2026-03-02' };
  await vault.commit((edit) => edit.put(CLIP, clip, 'sam/name'));
  await restoreFrom(fileOf(person('sam', { note: 'older' })), { goesBack: true });
  expect([findPerson('sam').note, await vault.load(CLIP, 'sam/name')]).toEqual(['older', clip]);
});

it('knows photos that were replaced here, and takes those that were replaced there', async () => {
  await onPhone(person('sam', { face: faceOn(0) }));
  const old = await takeSnapshot();
  const newer = ['data:image/jpeg;base64,BBBB'];
  await vault.commit((edit) => edit.put(PHOTOS, newer, 'sam'));
  expect(await restoreFrom(old.records)).toEqual([]);

  const laptop = new Device();
  laptop.restore(old);
  laptop.restore(await takeSnapshot());
  expect(laptop.records.get(PHOTOS, 'sam')).toEqual(newer);
});

it('overwrites nothing that another tab added after the list was shown', async () => {
  const file = fileOf(person('sam', { note: 'older' }));
  const choices = firstChoices(snapshotOf(file), vault.records);
  await onPhone(person('sam', { note: 'newer' }));
  await vault.commit((edit) => restore(edit, file, choices));
  expect(findPerson('sam').note).toBe('newer');
});

it("going back drops this phone's reports, but not what no backup holds", async () => {
  await onPhone(person('sam'));
  await vault.commit((edit) => {
    edit.put(REPORTS, [1], 'sam');
    edit.put(USED_CARD, { token: 'AAAAAAAAAAAA' }, 'sam');
  });
  await restoreFrom(fileOf(person('sam')), { goesBack: true });
  expect([vault.records.ids(REPORTS), vault.records.ids(USED_CARD)]).toEqual([[], ['sam']]);
});

it('never lifts a look-alike hold', async () => {
  await onPhone(person('sam', { lookAlike: true }));
  await restoreFrom(fileOf(person('sam')), { goesBack: true });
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
  await expect(restoreFrom(file, { goesBack: true })).rejects.toThrow();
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
  expect(unsavedInWords(vault.records)).toMatch(/^Changes to 1 person since .*19(69|70)/);
  await vault.commit((edit) => edit.put(REMINDER_DISMISSED, 0));
  expect([reminds(6), reminds(7)]).toEqual([false, true]);
});

it('counts a removal among the changes since the last backup', async () => {
  await onPhone(person('sam'), person('tia'), person('uma'));
  expect(unsavedInWords(vault.records)).toBe('3 people are only on this device.');
  await vault.commit((edit) => noteBackup(edit, edit, 0));
  await removePerson('sam');
  await updatePerson('tia', { note: 'moved house' });
  expect(unsavedInWords(vault.records)).toMatch(/^Changes to 2 people/);
});
