/** Starting TF.js's two back ends inside a worker. */
import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm';
import { setWebGLContext } from '@tensorflow/tfjs-backend-webgl';
import * as tf from '@tensorflow/tfjs-core';

/** These draw on the CPU, at under a tenth of WASM's speed. */
const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|softpipe|software|basic render/i;

/** TF.js refuses to be set up twice. */
let isWasmSetUp = false;

export async function startWasm(binary: ArrayBuffer): Promise<void> {
  // Threads would need `blob:` workers and cross-origin isolation.
  tf.env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
  // TF.js only takes a URL. Answering its request saves a second download, which may be offline.
  tf.env().platform.fetch = async () => new Response(binary);
  if (!isWasmSetUp) setWasmPaths('', true);
  isWasmSetUp = true;
  if (!(await tf.setBackend('wasm'))) throw new Error("WebAssembly didn't start");
}

function isSoftware(gl: WebGL2RenderingContext): boolean {
  const name = gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL;
  return SOFTWARE_RENDERERS.test(gl.getParameter(name ?? gl.RENDERER) as string);
}

/** Gives the context that TF.js now runs on. Rejects where WebGL is missing or not good enough. */
export async function startWebgl(allowSoftware: boolean): Promise<WebGL2RenderingContext> {
  const gl = new OffscreenCanvas(1, 1).getContext('webgl2', {
    alpha: false,
    antialias: false,
    depth: false,
    failIfMajorPerformanceCaveat: !allowSoftware,
  });
  if (!gl || (!allowSoftware && isSoftware(gl))) throw new Error('There is no WebGL on a GPU');
  setWebGLContext(2, gl);
  if (!tf.env().getBool('WEBGL_RENDER_FLOAT32_CAPABLE')) throw new Error('WebGL has half floats');
  // One shader then serves all sizes of a layer: fewer to compile, and none when the phone turns.
  tf.env().set('WEBGL_USE_SHAPES_UNIFORMS', true);
  if (!(await tf.setBackend('webgl'))) throw new Error("WebGL didn't start");
  return gl;
}

/** Goes back to WebGL after WASM has been tried. */
export const resumeWebgl = (): Promise<boolean> => tf.setBackend('webgl');
