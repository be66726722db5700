/** Runs Moonshine, the model that turns speech into text. */
import { Tensor, type InferenceSession } from 'onnxruntime-web/wasm';
import { NOT_UNDERSTOOD } from '../segment';
import { SAMPLE_RATE } from '../sound';
import type { SpeechModel } from '../speech-model';
import { openModel, outputOf } from './runtime';
import { likeliest, withoutLoop, wordsOf, type Token } from './tokens';

const START = 1;
const END = 2;
/** The shape of an empty cache: a batch of one, 8 heads, no tokens yet, and 36 numbers a head. */
const EMPTY_CACHE = [1, 8, 0, 36];
/**
 * The cap on a reading's tokens. It is more than anybody can say, so a reading that reaches it is
 * going round in a loop.
 */
const MAX_TOKENS_A_SECOND = 10;

export async function openMoonshine(
  encoderModel: Uint8Array,
  decoderModel: Uint8Array,
): Promise<SpeechModel['transcribe']> {
  const encoder = await openModel(encoderModel);
  const decoder = await openModel(decoderModel);
  return async (sound) => {
    const encoded = await encoder.run({ input_values: new Tensor(sound, [1, sound.length]) });
    const limit = (1 + sound.length / SAMPLE_RATE) * MAX_TOKENS_A_SECOND;
    const words = wordsOf(await decode(decoder, outputOf(encoded, 'last_hidden_state'), limit));
    return words.length > 0 ? words : [{ text: NOT_UNDERSTOOD, confidence: 0 }];
  };
}

/**
 * Decodes greedily, taking the likeliest token each time. A cache of keys and values saves working
 * through the earlier tokens again.
 */
async function decode(decoder: InferenceSession, encoded: Tensor, limit: number): Promise<Token[]> {
  const cacheNames = decoder.inputNames.filter((name) => name.startsWith('past_key_values'));
  const cache: Record<string, Tensor> = Object.fromEntries(
    cacheNames.map((name) => [name, new Tensor('float32', [], EMPTY_CACHE)]),
  );
  const tokens: Token[] = [];
  while (tokens.length < limit) {
    const isFirst = tokens.length === 0;
    const outputs = await decoder.run({
      ...cache,
      input_ids: new Tensor('int64', [tokens.at(-1)?.id ?? START], [1, 1]),
      encoder_hidden_states: encoded,
      use_cache_branch: new Tensor('bool', [!isFirst]),
    });
    const token = likeliest(outputOf(outputs, 'logits').data as Float32Array);
    if (token.id === END) return tokens;
    tokens.push(token);

    // The sound's own keys and values are worked out once, in the first step.
    for (const name of cacheNames.filter((name) => isFirst || name.includes('.decoder.'))) {
      cache[name] = outputOf(outputs, name.replace('past_key_values', 'present'));
    }
  }
  // Only a reading that never ends is a loop. People do repeat themselves, and then go on.
  return withoutLoop(tokens);
}
