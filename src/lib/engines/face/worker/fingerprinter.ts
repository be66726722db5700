/** Turns an aligned face into a fingerprint, with MobileFaceNet. */
import { atUnitLength, isUsable, weightedMean } from '../fingerprint';
import type { Fingerprint } from '../reading';
import { ALIGNED_SIDE } from './mesh';
import type { Downloads } from './model-manifest';
import { mirror } from './clean-up';
import { Network } from './runtime/network';
import type { Pixels } from './runtime/runner';

const INPUT_RANGE = [-127.5 / 128, 127.5 / 128] as const;

/** How the test card's fingerprint begins, on TF.js's plain JavaScript back end. */
const TEST_CARD_FINGERPRINT = [
  0.00924, 0.02069, 0.01143, -0.00627, -0.05527, 0.0476, -0.09003, 0.03841, -0.01568, 0.14853,
  -0.01804, -0.00227,
];
/** Room for a GPU's own rounding, and too little to change a score. */
const TEST_CARD_TOLERANCE = 0.0005;

/** Coloured waves, computed and not drawn, so that every browser has the same pixels. */
const TEST_CARD: Pixels = {
  width: ALIGNED_SIDE,
  height: ALIGNED_SIDE,
  data: new Uint8ClampedArray(ALIGNED_SIDE ** 2 * 4).map((_, index) => {
    const [channel, pixel] = [index % 4, index >> 2];
    const [x, y] = [pixel % ALIGNED_SIDE, Math.floor(pixel / ALIGNED_SIDE)];
    return 128 + 100 * Math.sin(x / 7 + channel) * Math.cos(y / 11 - channel);
  }),
};

export class Fingerprinter {
  readonly #network: Network;

  constructor(downloads: Downloads) {
    this.#network = new Network('fingerprinter', downloads, INPUT_RANGE, ['fingerprint']);
  }

  fingerprint(aligned: Pixels): Fingerprint | null {
    const fingerprint = atUnitLength(this.#network.run(aligned));
    return isUsable(fingerprint) ? fingerprint : null;
  }

  /** With its mirror image's, which steadies it. That takes twice as long, so it is for photos. */
  fingerprintTwice(aligned: Pixels): Fingerprint | null {
    const [own, mirrored] = [this.fingerprint(aligned), this.fingerprint(mirror(aligned))];
    return own && mirrored && atUnitLength(weightedMean([own, mirrored]));
  }

  /** Whether this model, on this back end, gives a known picture its known fingerprint. */
  passesSelfTest(): boolean {
    const fingerprint = atUnitLength(this.#network.run(TEST_CARD));
    return TEST_CARD_FINGERPRINT.every(
      (known, index) => Math.abs(known - (fingerprint[index] ?? NaN)) < TEST_CARD_TOLERANCE,
    );
  }

  dispose(): void {
    this.#network.dispose();
  }
}
