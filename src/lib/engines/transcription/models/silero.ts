/** Runs Silero, the model that tells a voice from other sound. */
import { Tensor } from 'onnxruntime-web/wasm';
import { joinSound, SAMPLE_RATE, splitFrames } from '../sound';
import type { SpeechModel } from '../speech-model';
import { openModel, outputOf } from './runtime';

/** How many samples from the end of the last frame the model wants before each new one. */
const CONTEXT = 64;
const STATE_SHAPE = [2, 1, 128];

export async function openSilero(model: Uint8Array): Promise<SpeechModel['detectVoice']> {
  const session = await openModel(model);
  const sr = new Tensor('int64', [SAMPLE_RATE], []);
  let state: Tensor = new Tensor(
    new Float32Array(STATE_SHAPE.reduce((a, b) => a * b)),
    STATE_SHAPE,
  );
  let context = new Float32Array(CONTEXT);

  return async (sound) => {
    const voices: number[] = [];
    for (const frame of splitFrames(sound)) {
      const input = new Tensor(joinSound([context, frame]), [1, CONTEXT + frame.length]);
      const outputs = await session.run({ input, state, sr });
      state = outputOf(outputs, 'stateN');
      context = frame.slice(-CONTEXT);
      voices.push(Number(outputOf(outputs, 'output').data[0]));
    }
    return voices;
  };
}
