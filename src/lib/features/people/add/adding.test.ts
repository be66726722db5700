import { useBrowserStorage } from '../../../../../tests/support/browser-storage';
import { recordYes } from '$lib/features/consent/answers';
import { everybody, removePerson } from '$lib/core/people/people';
import { addSamples } from '$lib/core/people/samples/samples';
import { vault } from '$lib/platform/vault/vault.svelte';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { DRAFT, finishDraft, updateDraft } from '$lib/core/people/draft';
import { additionsLeft } from '$lib/core/people/limits';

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
  await finishDraft(id);
}
const added = () => everybody().filter((person) => !person.sample);

it("adds nobody without a yes, nor a child on an adult's own yes", async () => {
  await updateDraft('sam', { name: 'Sam' });
  await finishDraft('sam');
  await vault.commit((edit) => recordYes(edit, 'sam', 'already'));
  await updateDraft('sam', { isChild: true });
  await finishDraft('sam');
  expect(added()).toEqual([]);

  await vault.commit((edit) => recordYes(edit, 'sam', 'hand-over'));
  await finishDraft('sam');
  expect(added()).toMatchObject([
    { consent: { way: 'hand-over', on: '2026-03-10', byGuardian: true } },
  ]);
});

it('adds five on a local day, keeps the sixth as a draft, and finishes it after local midnight', async () => {
  for (const id of ['a', 'b', 'c', 'd', 'e']) await add(id);
  await removePerson('a');
  await add('f');
  expect(added()).toHaveLength(4);
  expect(vault.records.ids(DRAFT)).toEqual(['f']);

  vi.setSystemTime(new Date('2026-03-11T00:10+05:30'));
  await finishDraft('f');
  expect(added()).toHaveLength(5);
  vi.setSystemTime(new Date('2026-03-10T12:00+05:30'));
  expect(additionsLeft(vault.records).today).toBe(0);
});

it('stops at fifty, sample people aside', async () => {
  await addSamples();
  for (let count = 0; count < 51; count++) {
    vi.advanceTimersByTime(6 * 3_600_000);
    await add(`p${count}`);
  }
  expect(added()).toHaveLength(50);
  expect(additionsLeft(vault.records)).toEqual({ inAll: 0, today: 0 });
});
