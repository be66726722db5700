import { framesIn, loudnessOf, splitFrames } from './sound';
import type { SpeechModel } from './speech-model';

/**
 * How far back the room's noise is looked for. Nobody talks this long without a dip between words,
 * so the quietest frame is the noise.
 */
const NOISE_MEMORY = framesIn(3);
/**
 * How many decibels above the noise count as loud. Steady noise wavers by less than this from frame
 * to frame.
 */
const ABOVE_NOISE = 6;
/**
 * At or below this many decibels, the microphone is muted or still starting, which says nothing
 * about the room.
 */
const DEAD_SILENCE = -90;
/** How long a sound must stay loud to count as a voice. It is longer than a click. */
const MIN_LOUD = framesIn(0.1);
/** How long a voice is taken to go on after a loud sound, since loudness misses soft syllables. */
const HOLD = framesIn(0.5);

/** Leaves out rumble, whose loudness swings widely. */
const withoutLows = (frame: Float32Array): Float32Array =>
  frame.map((sample, at) => sample - (frame[at - 1] ?? sample));

/**
 * A stand-in for the speech models that needs no download. It takes whatever stands out from the
 * room for a voice, and gives no words.
 */
export function loudnessDetector(): SpeechModel {
  const recent: number[] = [];
  let loudFor = 0;
  let holdFor = 0;

  function voiceIn(frame: Float32Array): number {
    const loudness = loudnessOf(withoutLows(frame));
    if (loudness > DEAD_SILENCE) recent.push(loudness);
    if (recent.length > NOISE_MEMORY) recent.shift();
    loudFor = loudness > Math.min(...recent) + ABOVE_NOISE ? loudFor + 1 : 0;
    holdFor = loudFor >= MIN_LOUD ? HOLD : holdFor - 1;
    return holdFor > 0 ? 1 : 0;
  }

  return {
    detectVoice: async (sound) => splitFrames(sound).map(voiceIn),
    transcribe: async () => [],
  };
}
