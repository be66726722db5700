import pLimit from 'p-limit';

/**
 * What became of a sound. `cut` was stopped partway, `dropped` was stopped before it began, and
 * `withheld` wasn't allowed to start.
 */
export type SoundOutcome = 'spoken' | 'cut' | 'dropped' | 'withheld' | 'failed';

/** Makes one sound, and stops it early if `signal` aborts. */
export type Sound = (signal: AbortSignal) => Promise<SoundOutcome> | SoundOutcome;

/**
 * The pause between two sounds. Phones lose a line that starts straight after another is cancelled.
 */
const GAP_MS = 150;

const inTurn = pLimit(1);
let everything = new AbortController();

/**
 * Queues a sound, to play after those before it. Aborting `signal` cancels it, whether it is
 * waiting or playing.
 */
export function enqueue(sound: Sound, signal?: AbortSignal): Promise<SoundOutcome> {
  const either = AbortSignal.any(signal ? [signal, everything.signal] : [everything.signal]);
  const outcome = inTurn(() => (either.aborted ? 'dropped' : sound(either)));
  void inTurn(() => new Promise((resolve) => setTimeout(resolve, GAP_MS)));
  return outcome.catch(() => 'failed');
}

/** Stops what is playing, and drops all that is waiting. */
export function hush(): void {
  everything.abort();
  everything = new AbortController();
}
