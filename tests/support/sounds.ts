import * as v from 'valibot';
import { SegmentAudioSchema, unpackAudio } from '../../src/lib/engines/transcription/audio';
import { BLOCK, SAMPLE_RATE } from '../../src/lib/engines/transcription/sound';
import { Transcriber } from '../../src/lib/engines/transcription/transcriber';
import stored from '../fixtures/speech/audio-1.json';

export const SPOKEN_TEXT = 'My sister is moving to London in March.';
/** SPOKEN_TEXT in eSpeak NG's voice, from a stored segment's audio. */
export const SPOKEN = Float32Array.from(
  unpackAudio(v.parse(SegmentAudioSchema, stored)),
  (sample) => sample / 2 ** 15,
);

const soundOf = (seconds, sampleAt) =>
  Float32Array.from({ length: seconds * SAMPLE_RATE }, (_, at) => sampleAt(at / SAMPLE_RATE));

export const silence = (seconds) => soundOf(seconds, () => 0);
export const tone = (seconds, hertz) =>
  soundOf(seconds, (time) => 0.3 * Math.sin(2 * Math.PI * hertz * time));

/** Hiss, or with `smoothing` near 1, rumble. The same every time. */
export function noise(seconds, level, smoothing = 0) {
  let [seed, last] = [1, 0];
  return soundOf(seconds, () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return (last = smoothing * last + level * (seed / 2 ** 30 - 1));
  });
}

export const STEADY_SOUNDS = {
  silence: silence(5),
  hiss: noise(5, 0.1),
  rumble: noise(5, 0.02, 0.98),
  hum: tone(5, 100),
};

/**
 * Plays a sound to a transcriber. With `allAtOnce`, the transcriber falls behind by the whole of
 * it.
 */
export async function record(model, sound, { allAtOnce = false } = {}) {
  const got = { segments: [], audio: [], failures: [], unfinished: [] };
  const events = {
    onSegment: (segment, audio) => got.segments.push(segment) && got.audio.push(audio),
    onUnfinished: (next) => got.unfinished.push({ after: got.segments.length, next }),
  };
  const transcriber = new Transcriber(model, events, (error) => got.failures.push(error));
  for (let at = 0; at < sound.length; at += BLOCK) {
    const heard = transcriber.hear(sound.slice(at, at + BLOCK));
    if (!allAtOnce) await heard;
  }
  await transcriber.finish();
  return got;
}
