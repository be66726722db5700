import { useBrowserStorage } from '../../../tests/support/browser-storage';
import { vault } from '$lib/storage/vault.svelte';
import { userBrief } from '$lib/whisper/brief';
import { afterEach, expect, it, vi } from 'vitest';
import { nextEventEnd, setEventMode } from './event-mode';

useBrowserStorage();
afterEach(() => vi.useRealTimers());

it.each([
  ['Asia/Kolkata', '2026-03-10T19:00+05:30', '2026-03-11T05:00+05:30'],
  ['Asia/Kolkata', '2026-03-11T01:00+05:30', '2026-03-11T05:00+05:30'],
  ['Asia/Kolkata', '2026-03-11T05:00+05:30', '2026-03-12T05:00+05:30'],
  ['Europe/London', '2026-03-28T22:00+00:00', '2026-03-29T05:00+01:00'],
])('in %s, turned on at %s, it ends at %s', (zone, start, end) => {
  vi.stubEnv('TZ', zone);
  expect(nextEventEnd(Date.parse(start))).toBe(Date.parse(end));
});

it('never ends during Whisper mode, but is over the next time', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2026-03-11T04:50') });
  await vault.create();
  await setEventMode(true);
  const running = userBrief(false, () => false);
  vi.setSystemTime(new Date('2026-03-11T05:10'));
  expect(running.eventMode()).toBe(true);
  expect(userBrief(false, () => false).eventMode()).toBe(false);
});
