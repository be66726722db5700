import { onDestroy } from 'svelte';

/** Aborts when the component that is starting goes. */
export function lifetime(): AbortSignal {
  const life = new AbortController();
  onDestroy(() => life.abort());
  return life.signal;
}
