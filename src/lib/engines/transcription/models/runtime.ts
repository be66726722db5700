import { env, InferenceSession, type Tensor } from 'onnxruntime-web/wasm';

/**
 * Sets up the ONNX runtime. It uses one thread, because more would need the page to be cross-origin
 * isolated.
 */
export function startRuntime(wasm: Uint8Array): void {
  env.wasm.numThreads = 1;
  env.wasm.wasmBinary = wasm;
}

/** Without this, the decoder unpacks its nine million output weights again for every token. */
const UNPACK_ONCE = { session: { disable_quant_qdq: '1' } };

export const openModel = (model: Uint8Array): Promise<InferenceSession> =>
  InferenceSession.create(model, { logSeverityLevel: 3, extra: UNPACK_ONCE });

export function outputOf(outputs: InferenceSession.ReturnType, name: string): Tensor {
  const tensor = outputs[name];
  if (!tensor) throw new Error(`The model has no output called ${name}`);
  return tensor;
}
