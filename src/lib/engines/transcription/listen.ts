/** Records from a microphone, and gives what was said a segment at a time. */
import { closeMicrophone } from '$lib/platform/device/microphone';
import { capture } from './capture';
import { loudnessDetector } from './loudness-detector';
import { speechModelsUrl } from './model-download';
import { openSpeechWorker } from './open-speech-worker';
import { loudnessOf, SAMPLE_RATE } from './sound';
import { Transcriber, type TranscriberEvents } from './transcriber';

export const MAX_RECORDING_SECONDS = 2 * 60 * 60;

/**
 * The level meter's range in decibels: from a quiet room up to the loudest that can be recorded.
 */
const METER_RANGE = 60;

/**
 * By `stop()`, at the time limit, or with the microphone lost. Whichever it is, `failed` says that
 * the speech models died on the way.
 */
export type ListenEnding = 'stopped' | 'limit' | 'lost' | 'failed';

export interface ListenOptions extends TranscriberEvents {
  /** From `openMicrophone()`. It is closed when the recording ends, or fails to start. */
  microphone: MediaStream;
  /** Without it, segments have no words and nothing needs to have been downloaded. */
  transcribe: boolean;
  /** About eight times a second: the loudness from 0 to 1, and the length of the recording. */
  onLevel?(level: number, seconds: number): void;
  /** Once, after the last segment. */
  onEnd(why: ListenEnding): void;
}

export interface Listening {
  /** Closes the microphone at once, and resolves after the last segment and `onEnd`. */
  stop(): Promise<void>;
}

/**
 * Resolves as soon as sound is being captured. What is said while the models load waits for them.
 */
export async function listen(options: ListenOptions): Promise<Listening> {
  const { microphone, transcribe } = options;
  const worker = transcribe ? openSpeechWorker(speechModelsUrl()) : undefined;
  let samples = 0;
  let hasFailed = false;
  let ending: Promise<void> | undefined;

  const transcriber = new Transcriber(worker ?? loudnessDetector(), options, (error) => {
    console.error(error);
    hasFailed = true;
  });

  function onSound(sound: Float32Array): void {
    void transcriber.hear(sound);
    const seconds = (samples += sound.length) / SAMPLE_RATE;
    options.onLevel?.(Math.min(1, Math.max(0, 1 + loudnessOf(sound) / METER_RANGE)), seconds);
    if (seconds >= MAX_RECORDING_SECONDS) void end('limit');
  }

  const end = (why: ListenEnding): Promise<void> => (ending ??= windUp(why));

  async function windUp(why: ListenEnding): Promise<void> {
    stopCapturing();
    closeMicrophone(microphone);
    await transcriber.finish();
    worker?.close();
    // The models can also fail while reading the last chunk.
    options.onEnd(hasFailed ? 'failed' : why);
  }

  const stopCapturing = await capture(microphone, onSound, () => void end('lost')).catch(
    (error: unknown) => {
      closeMicrophone(microphone);
      worker?.close();
      throw error;
    },
  );
  return { stop: () => end('stopped') };
}
