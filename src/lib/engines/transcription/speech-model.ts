import type { Untimed } from './word-times';

/** What makes sense of sound: the speech models, or loudness alone. One call at a time. */
export interface SpeechModel {
  /** For each frame, the chance that it is a voice. Each call carries on from the last. */
  detectVoice(sound: Float32Array): Promise<number[]>;
  transcribe(sound: Float32Array): Promise<Untimed[]>;
}
