import { expect, it, onTestFinished, vi } from 'vitest';
import { offline } from '$lib/platform/offline/offline.svelte';
import { button, open, sees, tap, text } from './support/screen';

it('shows that Reload is under way while the update waits for the old worker', async () => {
  await open('/app/');
  const postMessage = vi.fn();
  vi.spyOn(navigator.serviceWorker, 'addEventListener').mockImplementation(() => {});
  offline.update = { state: 'installed', postMessage };
  onTestFinished(() => Object.assign(offline, { update: null, isReloading: false }));

  await tap('Reload');
  await sees(text('Starting the new version…'));
  await expect.element(button('Reload')).toBeDisabled();
  expect(postMessage).toHaveBeenCalledOnce();
});
