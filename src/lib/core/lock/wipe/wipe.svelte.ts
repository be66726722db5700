import { base } from '$app/paths';
import { PAGE_SETTINGS_KEY } from '$lib/platform/i18n/page-settings';
import { cacheNames } from '$lib/platform/offline/cache-names';
import { vault } from '$lib/platform/vault/vault.svelte';

const WIPE_LOCK = 'halo-wipe';

/**
 * How far the wipe has got. A `blocked` wipe goes on by itself, once the tab that holds the
 * database lets go.
 */
export const wiping = $state<{ state: 'working' | 'blocked' | 'failed' | 'done' | null }>({
  state: null,
});

/** Deletes all that Halo stored in this browser, the most private first. */
export async function wipe(): Promise<void> {
  wiping.state = 'working';
  try {
    await navigator.locks.request(WIPE_LOCK, async () => {
      await vault.destroy(() => (wiping.state = 'blocked'));
      clearThisTab();
      localStorage.removeItem(PAGE_SETTINGS_KEY);
      await removeOfflineCopy();
    });
    wiping.state = 'done';
  } catch (error) {
    console.error(error);
    wiping.state = 'failed';
  }
}

/**
 * Reloads this tab once another tab's wipe has ended, so that it forgets what it holds in memory.
 * An earlier reload would read from caches that are being deleted.
 */
export function reloadAfterWipe(): Promise<void> {
  clearThisTab();
  return navigator.locks.request(WIPE_LOCK, () => location.reload());
}

/**
 * Deletes what Halo keeps for this tab alone, such as the cards that a helper is writing. No other
 * tab can reach it.
 */
function clearThisTab(): void {
  for (const key of Object.keys(sessionStorage)) {
    if (key.startsWith('halo-')) sessionStorage.removeItem(key);
  }
}

async function removeOfflineCopy(): Promise<void> {
  const scope = new URL(`${base}/`, location.href).href;
  const workers = (await navigator.serviceWorker?.getRegistrations()) ?? [];
  for (const worker of workers) if (worker.scope === scope) await worker.unregister();
  for (const name of await caches.keys()) {
    if (name.startsWith(cacheNames(base).prefix)) await caches.delete(name);
  }
}
