/** Feeds clips to the app's own transcriber and worker, as fast as they will take them. */
import { openSpeechWorker } from '../../src/lib/engines/transcription/open-speech-worker';
import { textOf } from '../../src/lib/engines/transcription/segment';
import { BLOCK, joinSound, SAMPLE_RATE } from '../../src/lib/engines/transcription/sound';
import { Transcriber } from '../../src/lib/engines/transcription/transcriber';

export interface Run {
  text: string;
  audioSeconds: number;
  workSeconds: number;
}

const model = openSpeechWorker(new URL('/speech/', location.href).href);
let clips: Float32Array[] = [];
let transcriber: Transcriber;
let heard: string[] = [];
let failure: unknown;

const joined = (pauseSeconds: number): Float32Array =>
  joinSound(clips.flatMap((clip) => [clip, new Float32Array(pauseSeconds * SAMPLE_RATE)]));

const speech = {
  load(samples: number[][]): void {
    clips = samples.map((clip) => Float32Array.from(clip));
  },

  async readEachWhole(): Promise<string> {
    const texts: string[] = [];
    for (const clip of clips) texts.push(textOf(await model.transcribe(clip)));
    return texts.join(' ');
  },

  startRecording(): void {
    transcriber = new Transcriber(
      model,
      { onSegment: ({ words }) => heard.push(textOf(words)) },
      (error) => (failure = error),
    );
  },

  /** Plays the clips once for each pause length, and gives the text of the segments that ended. */
  async play(pauses: number[], isLast: boolean): Promise<Run> {
    const sound = joinSound(pauses.map(joined));
    const started = performance.now();
    heard = [];
    for (let at = 0; at < sound.length; at += BLOCK)
      await transcriber.hear(sound.slice(at, at + BLOCK));
    if (isLast) await transcriber.finish();
    if (failure) throw new Error('The speech models failed', { cause: failure });
    const workSeconds = (performance.now() - started) / 1000;
    return { text: heard.join(' '), audioSeconds: sound.length / SAMPLE_RATE, workSeconds };
  },
};

declare global {
  interface Window {
    speech: typeof speech;
  }
}
window.speech = speech;
