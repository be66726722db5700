/** Records from a microphone, and gives what was said a segment at a time. */
import type { SegmentAudio } from './audio';
import type { Segment, Word } from './segment';

export const MAX_RECORDING_SECONDS = 2 * 60 * 60;

/** By `stop()`, at the time limit, with the microphone lost, or with the speech models dead. */
export type Ending = 'stopped' | 'limit' | 'lost' | 'failed';

export interface ListenOptions {
  /** From `openMicrophone()`. It is closed when the recording ends, or fails to start. */
  microphone: MediaStream;
  /** Without it, segments have no words and nothing needs to have been downloaded. */
  transcribe: boolean;
  /** In order. Even with `transcribe`, a segment has no words if the model gave none or fell behind. */
  onSegment(segment: Segment, audio: SegmentAudio): void;
  /** The words that are in no segment yet. Each call replaces the last. */
  onHearing?(words: Word[]): void;
  /** About eight times a second: the loudness from 0 to 1, and the length of the recording. */
  onLevel?(level: number, seconds: number): void;
  /** Once, after the last segment. */
  onEnd(why: Ending): void;
}

export interface Listening {
  /** Closes the microphone at once, and resolves after the last segment and `onEnd`. */
  stop(): Promise<void>;
}

export async function listen(options: ListenOptions): Promise<Listening> {
  throw new Error(`Listening to ${options.microphone.id} is not built yet`);
}
