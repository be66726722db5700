import { createSubscriber } from 'svelte/reactivity';

const followClock = createSubscriber((update) => {
  const timer = setInterval(update, 15_000);
  return () => clearInterval(timer);
});

/** The time, for screens that must notice it passing. */
export function now(): number {
  followClock();
  return Date.now();
}
