import { useBrowserStorage } from '../../../../tests/support/browser-storage';
import { vault } from '$lib/platform/vault/vault.svelte';
import { userSessionConfig } from './user-config';
import { afterEach, expect, it, vi } from 'vitest';
import { setEventMode } from '$lib/core/settings/event-mode';

useBrowserStorage();
afterEach(() => vi.useRealTimers());

it('never ends during Whisper mode, but is over the next time', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2026-03-11T04:50') });
  await vault.create();
  await setEventMode(true);
  const running = userSessionConfig(false, () => false);
  vi.setSystemTime(new Date('2026-03-11T05:10'));
  expect(running.eventMode()).toBe(true);
  expect(userSessionConfig(false, () => false).eventMode()).toBe(false);
});
