/** Running a graph model on pixels. */
import * as tf from '@tensorflow/tfjs-core';
import type { Downloads, ModelName } from '../model-manifest';
import { KernelRunner } from './kernel-runner';
import { activeKernels } from './kernels';
import type { InputRange, Pixels, Runner } from './runner';
import { TfjsRunner } from './tfjs-runner';

export function artifactsOf(name: ModelName, downloads: Downloads): tf.io.ModelArtifacts {
  const json = JSON.parse(new TextDecoder().decode(downloads(`${name}.json`))) as tf.io.ModelJSON;
  const weightSpecs = tf.io.getWeightSpecs(json.weightsManifest);
  return tf.io.getModelArtifactsForJSONSync(json, weightSpecs, downloads(`${name}.bin`));
}

export class Network {
  readonly #runner: Runner;
  readonly #range: InputRange;
  readonly #outputs: string[];

  constructor(name: ModelName, downloads: Downloads, range: InputRange, outputs: string[]) {
    const artifacts = artifactsOf(name, downloads);
    const kernels = activeKernels();
    this.#runner = kernels ? new KernelRunner(artifacts, kernels) : new TfjsRunner(artifacts);
    this.#range = range;
    this.#outputs = outputs;
  }

  /** The outputs, end to end. */
  run(pixels: Pixels): Float32Array {
    return this.#runner.run(pixels, this.#range, this.#outputs);
  }

  dispose(): void {
    this.#runner.dispose();
  }
}
