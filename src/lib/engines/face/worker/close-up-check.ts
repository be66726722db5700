/**
 * Rules out a face that fills the frame, by the scores of the landmarks package's close-range
 * detector alone. The package itself decodes every anchor's box first, which takes longer than the
 * network does, and nearly always finds nobody.
 */
import type { Region } from '../geometry';
import { cutOut } from './cut-out';
import type { Downloads } from './model-manifest';
import { artifactsOf } from './runtime/network';
import { onlyUpTo } from './runtime/runner';
import { TfjsRunner } from './runtime/tfjs-runner';

const SIDE = 128;
/** The network's layers that hold a logit for each anchor. */
const SCORES = [8, 16].map(
  (stride) => `StatefulPartitionedCall/model/classificator_${stride}/BiasAdd`,
);
/** A probability of 0.18. The package asks for 0.5, but shrinks its picture in another way. */
const MIN_LOGIT = -1.5;

export class CloseUpCheck {
  /** Halo's own kernels can't run this network's 5×5 convolution. */
  readonly #runner: TfjsRunner;

  constructor(downloads: Downloads) {
    this.#runner = new TfjsRunner(onlyUpTo(SCORES, artifactsOf('close-detector', downloads)));
  }

  mayHoldFace(picture: ImageBitmap, view: Region): boolean {
    const logits = this.#runner.run(cutOut(picture, view, SIDE), [-1, 1], SCORES);
    return logits.some((logit) => logit > MIN_LOGIT);
  }

  dispose(): void {
    this.#runner.dispose();
  }
}
