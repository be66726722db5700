import { useBrowserStorage } from '../../../../tests/support/browser-storage';
import { afterEach, expect, it, vi } from 'vitest';
import { describeWearing } from '$lib/core/people/day-plan';
import { updatePerson } from '$lib/core/people/people';
import { setEventMode } from '$lib/core/settings/event-mode';
import { vault } from '$lib/platform/vault/vault.svelte';
import { plant } from '../../../../tests/support/plant';
import { faceOf, person } from '../../../../tests/support/records';
import { Meetings } from './meetings.svelte';
import { userSessionConfig } from './user-config';

useBrowserStorage();
afterEach(() => vi.useRealTimers());

const configFor = (demo) => userSessionConfig(demo, {}, new Meetings());

async function listSam() {
  await plant([person('Sam', { onTodaysList: true, face: faceOf() })]);
  await vault.open();
}

it('applies only to a camera that could match somebody on the list', async () => {
  await listSam();
  await setEventMode(true);
  expect([configFor(false).eventMode(), configFor(true).eventMode()]).toEqual([true, false]);
  await updatePerson('sam', { face: null });
  expect(configFor(false).eventMode()).toBe(false);
});

it("captions somebody in today's clothes", async () => {
  await listSam();
  await describeWearing('sam', 'red tie');
  expect(configFor(false).people()).toMatchObject([{ cues: { clothes: 'red tie' } }]);
});

it('never ends during Whisper mode, but is over the next time', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2026-03-11T04:50') });
  await listSam();
  await setEventMode(true);
  const running = configFor(false);
  vi.setSystemTime(new Date('2026-03-11T05:10'));
  expect(running.eventMode()).toBe(true);
  expect(configFor(false).eventMode()).toBe(false);
});
