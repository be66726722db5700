import { createSubscriber } from 'svelte/reactivity';

const followClock = createSubscriber((update) => {
  const timer = setInterval(update, 15_000);
  // Timers stand still while a phone sleeps.
  document.addEventListener('visibilitychange', update);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', update);
  };
});

/** The time, for screens that must notice it passing. */
export function now(): number {
  followClock();
  return Date.now();
}

/**
 * Resolves at `time`, as measured by `performance.now()`. The wait is rounded up, because timers
 * drop the fraction of a millisecond and would wake early.
 */
export const sleepUntil = (time: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, Math.ceil(time - performance.now())));
