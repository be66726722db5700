import type { SoundOutcome } from './sound-queue';
import { voiceConfig } from './voice-config';

let player: HTMLAudioElement | undefined;

/** An element, not Web Audio, because it keeps the pitch at any speed. */
const thePlayer = (): HTMLAudioElement => (player ??= new Audio());

/** iOS lets an element play by itself only once it has been loaded inside a tap. */
export function unlockRecordings(): void {
  if (thePlayer().paused) thePlayer().load();
}

/** Null if it couldn't start, so that another voice may say the line instead. */
export async function playRecording(
  recording: Blob,
  signal: AbortSignal,
  limitMs: number,
): Promise<SoundOutcome | null> {
  const audio = thePlayer();
  const { volume, speed } = voiceConfig().settings;
  const src = URL.createObjectURL(recording);
  Object.assign(audio, { src, volume, playbackRate: speed });

  const over = AbortSignal.any([signal, AbortSignal.timeout(limitMs)]);
  const stop = (): void => audio.pause();
  over.addEventListener('abort', stop);
  // It also pauses at its end, and when the phone takes the sound away, as on losing an earbud.
  const stopped = new Promise((resolve) => (audio.onpause = audio.onerror = resolve));
  try {
    await audio.play();
    await stopped;
    if (audio.ended) return 'spoken';
    return signal.aborted ? 'cut' : 'failed';
  } catch {
    return null;
  } finally {
    over.removeEventListener('abort', stop);
    URL.revokeObjectURL(src);
  }
}
