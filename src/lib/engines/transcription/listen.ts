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
 * Why a recording ended: by `stop()`, at the time limit, or with the microphone lost. `failed`
 * replaces any of these if the speech models died on the way.
 */
export type ListenEnding = 'stopped' | 'limit' | 'lost' | 'failed';

export interface ListenOptions extends TranscriberEvents {
  /**
   * The stream from `openMicrophone()`. It is closed when the recording ends, or fails to start.
   */
  microphone: MediaStream;
  /**
   * Whether to turn speech into text. If not, segments have no words and nothing needs to have been
   * downloaded.
   */
  transcribe: boolean;
  /**
   * Called about eight times a second, with the loudness from 0 to 1 and the length of the
   * recording.
   */
  onLevel?(level: number, seconds: number): void;
  /** Called once, after the last segment. */
  onEnd(why: ListenEnding): void;
}

export interface Listening {
  /** Closes the microphone at once, and resolves after the last segment and `onEnd`. */
  stop(): Promise<void>;
}

/**
 * Starts recording, and resolves as soon as sound is being captured. What is said while the models
 * load waits for them.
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
    samples += sound.length;
    const seconds = samples / SAMPLE_RATE;
    options.onLevel?.(Math.min(1, Math.max(0, 1 + loudnessOf(sound) / METER_RANGE)), seconds);
    if (seconds >= MAX_RECORDING_SECONDS) void end('limit');
  }

  function end(why: ListenEnding): Promise<void> {
    ending ??= windUp(why);
    return ending;
  }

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
