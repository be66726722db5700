/**
 * The speech runtime and models, zipped once here so that no build or host has to compress them.
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { ZippedFile } from '../../src/lib/engines/transcription/models/files';
import type { Asset } from './asset';
import { MOONSHINE_WEIGHTS, moonshineFolder } from './moonshine';

const MOONSHINE = join(moonshineFolder(), MOONSHINE_WEIGHTS);

export const SPEECH_SOURCES: Record<ZippedFile, string> = {
  'runtime.bin': 'node_modules/onnxruntime-web/dist/ort-wasm-simd-threaded.wasm',
  'silero.bin': 'node_modules/@ricky0123/vad-web/dist/silero_vad_v6.onnx',
  'encoder.bin': `${MOONSHINE}/encoder_model.onnx`,
  'decoder.bin': `${MOONSHINE}/decoder_model_merged.onnx`,
};

export const zippedSpeechFiles: Asset[] = Object.entries(SPEECH_SOURCES).map(([name, path]) => {
  const source = readFileSync(path);
  return { name, inputs: [source], make: async () => gzipSync(source) };
});
