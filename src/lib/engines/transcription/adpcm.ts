/**
 * IMA ADPCM: four bits a sample, each the change from the last in steps that follow the loudness.
 */

/** The standard's step sizes, which grow by about a tenth each. */
const STEPS = [
  7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73,
  80, 88, 97, 107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494,
  544, 598, 658, 724, 796, 876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499,
  2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484, 7132, 7845, 8630, 9493, 10442, 11487,
  12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
];
const FULL_SCALE = 32_767;
const SIGN = 0b1000;
const SIZE = 0b0111;

const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

/** What the encoder and the decoder both know of the wave so far. */
class AdpcmState {
  #sample = 0;
  #stepIndex = 0;

  get #step(): number {
    return STEPS[this.#stepIndex] ?? FULL_SCALE;
  }

  codeFor(sample: number): number {
    const change = sample - this.#sample;
    return (change < 0 ? SIGN : 0) | Math.min(SIZE, (Math.abs(change) * 4) / this.#step);
  }

  follow(code: number): number {
    const size = code & SIZE;
    const change = ((2 * size + 1) * this.#step) >> 3;
    this.#sample = clamp(this.#sample + (code & SIGN ? -change : change), -FULL_SCALE, FULL_SCALE);
    this.#stepIndex = clamp(this.#stepIndex + (size < 4 ? -1 : 2 * size - 6), 0, STEPS.length - 1);
    return this.#sample;
  }
}

/** Compresses sound to two samples a byte, with the earlier in the low bits. */
export function compress(sound: Float32Array): Uint8Array {
  const wave = new AdpcmState();
  const next = (at: number): number => {
    const code = wave.codeFor((sound[at] ?? 0) * FULL_SCALE);
    wave.follow(code);
    return code;
  };
  const bytes = new Uint8Array(Math.ceil(sound.length / 2));
  return bytes.map((_, at) => next(2 * at) | (next(2 * at + 1) << 4));
}

export function expand(bytes: Uint8Array): Int16Array<ArrayBuffer> {
  const wave = new AdpcmState();
  const samples = new Int16Array(bytes.length * 2);
  bytes.forEach((byte, at) => {
    samples[2 * at] = wave.follow(byte & 0b1111);
    samples[2 * at + 1] = wave.follow(byte >> 4);
  });
  return samples;
}
