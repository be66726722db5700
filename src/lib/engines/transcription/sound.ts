/**
 * Sound inside the recorder is mono, from -1 to 1, at the rate that both models were trained on.
 */
export const SAMPLE_RATE = 16_000;

/** The voice detector judges this many samples at a time: 32 ms. */
export const FRAME = 512;
/** The microphone's sound comes this many samples at a time: 128 ms. */
export const BLOCK = 4 * FRAME;
export const CAPTURE_PROCESSOR = 'capture';

export const framesIn = (seconds: number): number => Math.round((seconds * SAMPLE_RATE) / FRAME);
export const secondsIn = (frames: number): number => (frames * FRAME) / SAMPLE_RATE;

export function joinSound(pieces: readonly Float32Array[]): Float32Array {
  const sound = new Float32Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of pieces) {
    sound.set(piece, at);
    at += piece.length;
  }
  return sound;
}

/** Splits sound into frames. A short last frame is filled up with silence. */
export const splitFrames = (sound: Float32Array): Float32Array[] =>
  Array.from({ length: Math.ceil(sound.length / FRAME) }, (_, index) => {
    const frame = new Float32Array(FRAME);
    frame.set(sound.subarray(index * FRAME, (index + 1) * FRAME));
    return frame;
  });

/** The loudness of a sound, in decibels below full scale. Digital silence gives -100. */
export function loudnessOf(sound: Float32Array): number {
  const power = sound.reduce((sum, sample) => sum + sample * sample, 0) / (sound.length || 1);
  return 10 * Math.log10(Math.max(power, 1e-10));
}
