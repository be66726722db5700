/**
 * Audio elements. Unlike speech and Web Audio, they play with the screen locked, and in an iPhone's
 * silent mode.
 */
import type { SoundOutcome } from './sound-queue';

const USES = ['recordings', 'tones', 'keep-alive'] as const;
type Use = (typeof USES)[number];

const players: Partial<Record<Use, HTMLAudioElement>> = {};

export const playerFor = (use: Use): HTMLAudioElement => (players[use] ??= new Audio());

/** iOS lets an element play by itself only once it has been loaded inside a tap. */
export function unlockPlayers(): void {
  for (const player of USES.map(playerFor)) if (player.paused) player.load();
}

/** Null if it couldn't start. */
export async function playToEnd(
  player: HTMLAudioElement,
  sound: Blob,
  signal: AbortSignal,
  limitMs: number,
): Promise<SoundOutcome | null> {
  const src = (player.src = URL.createObjectURL(sound));
  const over = AbortSignal.any([signal, AbortSignal.timeout(limitMs)]);
  const stop = (): void => player.pause();
  over.addEventListener('abort', stop);
  // It also pauses at its end, and when the phone takes the sound away, as on losing an earbud.
  const stopped = new Promise((resolve) => (player.onpause = player.onerror = resolve));
  try {
    await player.play();
    await stopped;
    if (player.ended) return 'spoken';
    return signal.aborted ? 'cut' : 'failed';
  } catch {
    return null;
  } finally {
    over.removeEventListener('abort', stop);
    URL.revokeObjectURL(src);
  }
}
