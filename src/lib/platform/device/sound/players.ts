/**
 * The audio elements that Halo plays through. Unlike speech and Web Audio, they play with the
 * screen locked, and in an iPhone's silent mode.
 */
import type { SoundOutcome } from './sound-queue';

const USES = ['recordings', 'notes', 'tones', 'keep-alive'] as const;
type Use = (typeof USES)[number];

const players: Partial<Record<Use, HTMLAudioElement>> = {};

export function playerFor(use: Use): HTMLAudioElement {
  players[use] ??= new Audio();
  return players[use];
}

/**
 * Readies every player, and must be called inside a tap. iOS lets an element play by itself only
 * once it has been loaded inside one.
 */
export function unlockPlayers(): void {
  for (const player of USES.map(playerFor)) if (player.paused) player.load();
}

/**
 * Plays a sound until it ends, `signal` aborts or `limitMs` passes. Resolves to null if it couldn't
 * start.
 */
export async function playToEnd(
  player: HTMLAudioElement,
  sound: Blob,
  signal: AbortSignal,
  limitMs: number,
): Promise<SoundOutcome | null> {
  const src = URL.createObjectURL(sound);
  player.src = src;
  const over = AbortSignal.any([signal, AbortSignal.timeout(limitMs)]);
  const stop = (): void => player.pause();
  over.addEventListener('abort', stop);
  // The player also pauses at the sound's end, and when the phone takes the sound away, as on
  // losing an earbud.
  const stopped = new Promise((resolve) => {
    player.onpause = resolve;
    player.onerror = resolve;
  });
  try {
    await player.play();
    await stopped;
    if (player.ended) return 'spoken';
    const isOverdue = over.aborted && !signal.aborted;
    return player.error || isOverdue ? 'failed' : 'cut';
  } catch {
    return null;
  } finally {
    over.removeEventListener('abort', stop);
    // After a call, Chrome resumes by itself whatever the call paused.
    if (!player.ended) unload(player);
    URL.revokeObjectURL(src);
  }
}

/** Stops a player and empties it, so that nothing can resume its sound. */
export function unload(player: HTMLAudioElement): void {
  player.removeAttribute('src');
  player.load();
}
