import { isIos } from '../phone-kind';
import { playerFor, playToEnd } from './players';
import type { SoundOutcome } from './sound-queue';
import { voiceConfig } from './voice-config';

/**
 * The shortest time limit for playing a recording, since somebody may take their time over a short
 * line.
 */
const LEAST_LIMIT_MS = 12_000;

let context: AudioContext | undefined;
let loudness: GainNode | undefined;

/**
 * The shared audio context. Browsers start Web Audio only inside a tap, so each call tries to
 * resume it.
 */
export function audioContext(): AudioContext {
  context ??= new AudioContext();
  if (context.state !== 'running') void context.resume();
  return context;
}

/** Sets the volume through a gain node, because iOS ignores an element's own `volume`. */
function setVolume(player: HTMLAudioElement, volume: number): void {
  const audio = audioContext();
  if (!loudness) {
    loudness = new GainNode(audio);
    audio.createMediaElementSource(player).connect(loudness).connect(audio.destination);
  }
  loudness.gain.value = volume;
}

/**
 * Plays a recording through an audio element, which keeps the pitch at any speed. Resolves to null
 * if it couldn't be heard, so that a voice may step in.
 */
export async function playRecording(
  recording: Blob,
  signal: AbortSignal,
  limitMs = 0,
): Promise<SoundOutcome | null> {
  const player = playerFor('recordings');
  const { settings } = voiceConfig();
  // WebKit breaks up the sound of an element that goes through Web Audio at any other rate.
  const speed = isIos() ? 1 : settings.speed;
  setVolume(player, settings.volume);
  player.defaultPlaybackRate = speed;
  const limit = Math.max(limitMs, LEAST_LIMIT_MS / speed);
  const outcome = await playToEnd(player, recording, signal, limit);
  // Behind a suspended context, an element can play to its end in silence.
  return outcome === 'spoken' && context?.state !== 'running' ? null : outcome;
}
