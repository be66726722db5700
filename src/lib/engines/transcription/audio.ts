/** A segment's sound as it is stored, and playing it. */
import { base64 } from '@scure/base';
import * as v from 'valibot';
import { wavOf } from '../../platform/device/sound/wav';
import { compress, expand } from './adpcm';
import { SAMPLE_RATE } from './sound';

export const SegmentAudioSchema = v.object({
  version: v.literal(1),
  /** IMA ADPCM at 16 kHz, in base64: 10.7 KB for a second. */
  adpcm: v.string(),
});
export type SegmentAudio = v.InferOutput<typeof SegmentAudioSchema>;

export const packAudio = (sound: Float32Array): SegmentAudio => ({
  version: 1,
  adpcm: base64.encode(compress(sound)),
});

export const unpackAudio = ({ adpcm }: SegmentAudio): Int16Array<ArrayBuffer> =>
  expand(base64.decode(adpcm));

/** The player is an audio element, because an iPhone's silent switch mutes Web Audio. */
let player: HTMLAudioElement | undefined;
let stopPlaying: (() => void) | undefined;

/** Plays one segment at a time. Resolves when it ends, `signal` stops it or another takes over. */
export async function playSegment(audio: SegmentAudio, signal?: AbortSignal): Promise<void> {
  stopPlaying?.();
  if (signal?.aborted) return;
  player ??= new Audio();
  const element = player;
  const url = URL.createObjectURL(wavOf(unpackAudio(audio), SAMPLE_RATE));
  element.src = url;
  const over = new AbortController();
  await new Promise<void>((resolve, reject) => {
    const stop = (): void => {
      over.abort();
      element.pause();
      resolve();
    };
    stopPlaying = stop;
    signal?.addEventListener('abort', stop, { signal: over.signal });
    // The last segment's pause can be reported after this one has begun.
    element.onpause = () => {
      if (element.paused) resolve();
    };
    element.play().catch(reject);
  }).finally(() => {
    over.abort();
    URL.revokeObjectURL(url);
  });
}
