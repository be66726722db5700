/** Keeps a pipeline running on a back end that can be trusted. */

import type { Backend } from '../reading';
import type { Downloads } from './model-manifest';
import { Pipeline } from './pipeline';
import { resumeWebgl, startWasm, startWebgl } from './runtime/backends';
import { addKernels, removeKernels } from './runtime/kernels';

/** A GPU that makes a fingerprint in this time keeps up with four faces, and is kept unraced. */
const QUICK_ENOUGH_MS = 20;

interface Running {
  pipeline: Pipeline;
  /** Absent on WASM. */
  gl?: WebGL2RenderingContext;
}

/** With a lost context TF.js may give garbage, throw or wait for ever. All three become null. */
async function unlessLost<T>(
  gl: WebGL2RenderingContext,
  job: () => Promise<T> | T,
): Promise<T | null> {
  const finished = new AbortController();
  const lost = new Promise<null>((resolve) => {
    gl.canvas.addEventListener('webglcontextlost', () => resolve(null), {
      signal: finished.signal,
    });
  });
  const attempt = async (): Promise<T> => job();
  const result = gl.isContextLost()
    ? null
    : await Promise.race([attempt().catch(() => null), lost]);
  finished.abort();
  return gl.isContextLost() ? null : result;
}

async function runOnWebgl(
  downloads: Downloads,
  allowSoftware: boolean,
): Promise<Required<Running> | null> {
  const gl = await startWebgl(allowSoftware).catch(() => null);
  const pipeline = gl && (await unlessLost(gl, () => Pipeline.load(downloads)));
  return pipeline && { pipeline, gl };
}

async function runOnWasm(downloads: Downloads): Promise<Running> {
  await startWasm(downloads('tfjs.wasm'));
  try {
    await addKernels(downloads);
    return { pipeline: await Pipeline.load(downloads, { onTwoCores: true }) };
  } catch (error) {
    // They didn't load, or got the known fingerprint wrong. TF.js's own are only slower.
    console.error(error);
    removeKernels();
    return { pipeline: await Pipeline.load(downloads) };
  }
}

/** Some phones' GPUs lose to their CPUs on networks this small, and only timing them tells. */
async function fasterOf(webgl: Required<Running>, downloads: Downloads): Promise<Running> {
  const webglMs = await unlessLost(webgl.gl, () => webgl.pipeline.timeFingerprint());
  if (webglMs !== null && webglMs <= QUICK_ENOUGH_MS) return webgl;

  const wasm = await runOnWasm(downloads);
  if (webglMs === null || wasm.pipeline.timeFingerprint() < webglMs) {
    webgl.pipeline.dispose();
    return wasm;
  }
  wasm.pipeline.dispose();
  await resumeWebgl();
  return webgl;
}

export class Engine {
  readonly #downloads: Downloads;
  #running: Running;
  #hasWebglFailed = false;

  private constructor(downloads: Downloads, running: Running) {
    this.#downloads = downloads;
    this.#running = running;
  }

  static async start(downloads: Downloads, wanted?: Backend): Promise<Engine> {
    const webgl = wanted === 'wasm' ? null : await runOnWebgl(downloads, wanted === 'webgl');
    if (!webgl) return new Engine(downloads, await runOnWasm(downloads));
    return new Engine(downloads, wanted ? webgl : await fasterOf(webgl, downloads));
  }

  get backend(): Backend {
    return this.#running.gl && !this.#hasWebglFailed ? 'webgl' : 'wasm';
  }

  /** One job at a time. Null if WebGL failed during it; the next job then runs on WASM. */
  async run<T>(job: (pipeline: Pipeline) => Promise<T> | T): Promise<T | null> {
    if (this.#hasWebglFailed) {
      this.#hasWebglFailed = false;
      this.#running.pipeline.dispose();
      this.#running = await runOnWasm(this.#downloads);
    }
    const { pipeline, gl } = this.#running;
    if (!gl) return job(pipeline);
    const result = await unlessLost(gl, () => job(pipeline));
    this.#hasWebglFailed = result === null;
    return result;
  }
}
