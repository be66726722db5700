import { useBrowserStorage } from '../../../../../tests/support/browser-storage';
import { changeDraft, DRAFT, finishDraft } from '$lib/core/people/drafts/draft';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { facesLeft } from '$lib/core/people/limits';
import { everybody, removePerson, updatePerson } from '$lib/core/people/people';
import { addSamples } from '$lib/core/people/samples/samples';
import { recordYes } from '$lib/features/consent/answers';
import { vault } from '$lib/platform/vault/vault.svelte';
import { faceOf } from '../../../../../tests/support/records';

const updateDraft = (id, change) => vault.commit((edit) => changeDraft(edit, id, change));

useBrowserStorage();
beforeEach(async () => {
  vi.stubEnv('TZ', 'Asia/Kolkata');
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2026-03-10T23:50+05:30') });
  await vault.create();
});
afterEach(() => vi.useRealTimers());

async function add(id) {
  await updateDraft(id, { name: id });
  await vault.commit((edit) => recordYes(edit, id, 'already'));
  await updateDraft(id, { face: faceOf() });
  await finishDraft(id);
}
const added = () => everybody().filter((person) => !person.sample);

it('keeps words without a yes, past the limits of faces', async () => {
  for (const id of 'abcdefg') {
    await updateDraft(id, { name: id });
    await finishDraft(id);
  }
  expect(added()).toMatchObject(Array(7).fill({ consent: null, face: null }));
  expect(facesLeft(vault.records)).toEqual({ inAll: 50, today: 5 });
});

it('refuses to store a face that has no yes, whoever asks', async () => {
  await expect(updateDraft('sam', { name: 'Sam', face: faceOf() })).rejects.toThrow();
  await updateDraft('sam', { name: 'Sam' });
  await finishDraft('sam');
  await expect(updatePerson('sam', { face: faceOf() })).rejects.toThrow();
  expect(added()).toMatchObject([{ face: null }]);
});

it("adds no child's face on an adult's own yes", async () => {
  await updateDraft('sam', { name: 'Sam' });
  await vault.commit((edit) => recordYes(edit, 'sam', 'already'));
  await updateDraft('sam', { face: faceOf() });
  await updateDraft('sam', { isChild: true });
  await finishDraft('sam');
  expect(added()).toEqual([]);

  await vault.commit((edit) => recordYes(edit, 'sam', 'hand-over'));
  await finishDraft('sam');
  expect(added()).toMatchObject([
    { consent: { way: 'hand-over', on: '2026-03-10', byGuardian: true } },
  ]);
});

it('adds five faces on a local day, keeps the sixth as a draft, and finishes it after local midnight', async () => {
  for (const id of ['a', 'b', 'c', 'd', 'e']) await add(id);
  await removePerson('a');
  await add('f');
  expect(added()).toHaveLength(4);
  expect(vault.records.ids(DRAFT)).toEqual(['f']);

  vi.setSystemTime(new Date('2026-03-11T00:10+05:30'));
  await finishDraft('f');
  expect(added()).toHaveLength(5);
  vi.setSystemTime(new Date('2026-03-10T12:00+05:30'));
  expect(facesLeft(vault.records).today).toBe(0);
});

it('stops at fifty faces, sample people aside', async () => {
  await addSamples();
  for (let count = 0; count < 51; count++) {
    vi.advanceTimersByTime(6 * 3_600_000);
    await add(`p${count}`);
  }
  expect(added()).toHaveLength(50);
  expect(facesLeft(vault.records)).toEqual({ inAll: 0, today: 0 });
});
