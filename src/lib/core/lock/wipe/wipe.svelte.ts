import { base } from '$app/paths';
import { LOOK_KEY } from '$lib/platform/i18n/look';
import { cacheNames } from '$lib/platform/offline/cache-names';
import { vault } from '$lib/platform/vault/vault.svelte';

const WIPE_LOCK = 'halo-wipe';

/** `blocked` goes on by itself, once the tab that holds the database lets go. */
export const wiping = $state<{ state: 'working' | 'blocked' | 'failed' | 'done' | null }>({
  state: null,
});

/** Deletes all that Halo stored in this browser, the most private first. */
export async function wipe(): Promise<void> {
  wiping.state = 'working';
  try {
    await navigator.locks.request(WIPE_LOCK, async () => {
      await vault.destroy(() => (wiping.state = 'blocked'));
      localStorage.removeItem(LOOK_KEY);
      await removeOfflineCopy();
    });
    wiping.state = 'done';
  } catch (error) {
    console.error(error);
    wiping.state = 'failed';
  }
}

/**
 * Makes another tab forget what it holds in memory. Sooner, it would load from caches that are
 * going.
 */
export function reloadAfterWipe(): Promise<void> {
  return navigator.locks.request(WIPE_LOCK, () => location.reload());
}

async function removeOfflineCopy(): Promise<void> {
  const scope = new URL(`${base}/`, location.href).href;
  const workers = (await navigator.serviceWorker?.getRegistrations()) ?? [];
  for (const worker of workers) if (worker.scope === scope) await worker.unregister();
  for (const name of await caches.keys()) {
    if (name.startsWith(cacheNames(base).prefix)) await caches.delete(name);
  }
}
