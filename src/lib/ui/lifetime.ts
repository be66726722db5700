import { onDestroy } from 'svelte';

/**
 * Returns a signal that aborts when the calling component is destroyed. Call it while the component
 * starts.
 */
export function lifetime(): AbortSignal {
  const life = new AbortController();
  onDestroy(() => life.abort());
  return life.signal;
}
