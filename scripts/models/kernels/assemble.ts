/**
 * Halo's own convolutions in WebAssembly. TF.js's binary predates the fused multiply-add, and makes
 * a pass of its own for each residual and activation. src/lib/engines/face/worker/runtime/kernels.ts calls
 * them.
 */
import loadWabt from 'wabt';
import { doubleSize, fromPixels, globalDepthwise, maxPool } from './between';
import { pointwise } from './pointwise';
import type { MultiplyAdd } from './wat';
import { depthwise, patches } from './windows';

const source = (multiplyAdd: MultiplyAdd): string => `(module
  (import "tfjs" "memory" (memory 1))
  ${pointwise(multiplyAdd)}
  ${depthwise(multiplyAdd, 1)}
  ${depthwise(multiplyAdd, 2)}
  ${patches}
  ${fromPixels(multiplyAdd)}
  ${maxPool()}
  ${doubleSize(multiplyAdd)}
  ${globalDepthwise(multiplyAdd)})`;

/** `fused` needs relaxed SIMD, which Safari lacks. */
export async function assembleKernels(): Promise<{ plain: Uint8Array; fused: Uint8Array }> {
  const wabt = await loadWabt();
  const assemble = (multiplyAdd: MultiplyAdd): Uint8Array =>
    wabt.parseWat('kernels.wat', source(multiplyAdd), { relaxed_simd: true }).toBinary({}).buffer;
  return {
    plain: assemble((a, b, sum) => `(f32x4.add (f32x4.mul ${a} ${b}) ${sum})`),
    fused: assemble((a, b, sum) => `(f32x4.relaxed_madd ${a} ${b} ${sum})`),
  };
}
