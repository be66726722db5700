/** Running a graph model on pixels. */
import * as tf from '@tensorflow/tfjs';
import type { Downloads, ModelName } from './model-manifest';

/** RGBA, row by row. */
export type Pixels = Pick<ImageData, 'data' | 'width' | 'height'>;

/** What black and white become in a network's input. */
export type InputRange = readonly [black: number, white: number];

export function artifactsOf(name: ModelName, downloads: Downloads): tf.io.ModelArtifacts {
  const json: tf.io.ModelJSON = JSON.parse(new TextDecoder().decode(downloads(`${name}.json`)));
  const weightSpecs = tf.io.getWeightSpecs(json.weightsManifest);
  return tf.io.getModelArtifactsForJSONSync(json, weightSpecs, downloads(`${name}.bin`));
}

/** One pass in JavaScript, where TF.js would take an upload and three operations. */
export function toTensor({ data, width, height }: Pixels, [black, white]: InputRange): tf.Tensor3D {
  const step = (white - black) / 255;
  const values = new Float32Array(width * height * 3);
  for (let from = 0, to = 0; to < values.length; from++) {
    if (from % 4 !== 3) values[to++] = black + (data[from] ?? 0) * step;
  }
  return tf.tensor3d(values, [height, width, 3]);
}

export class Network {
  readonly #model: tf.GraphModel<tf.io.IOHandlerSync>;
  readonly #range: InputRange;
  readonly #outputs: string[];

  constructor(artifacts: tf.io.ModelArtifacts, range: InputRange, outputs: string[]) {
    this.#model = tf.loadGraphModelSync(artifacts);
    this.#range = range;
    this.#outputs = outputs;
  }

  /**
   * The outputs, end to end, so that a GPU is read only once. It blocks: a worker has nothing else
   * to do, and TF.js's asynchronous read adds the delay of a polling timer.
   */
  run(pixels: Pixels): Float32Array {
    return tf.tidy(() => {
      const input = tf.expandDims(toTensor(pixels, this.#range));
      const outputs = [this.#model.execute(input, this.#outputs)].flat();
      return tf.concat(outputs.map((output) => tf.reshape(output, [-1]))).dataSync<'float32'>();
    });
  }

  dispose(): void {
    this.#model.dispose();
  }
}
