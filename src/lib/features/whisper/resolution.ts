import { USUAL_INTERVAL_MS } from './pace';

/**
 * How many slow reads in a row lower the resolution. It is two seconds' worth, so that a hiccup
 * costs no range.
 */
const SLOW_READS = 12;

/**
 * Lowers the camera's resolution on a phone that can't keep the pace, or is saving battery. The
 * camera starts at 1080p, for far faces.
 */
export class Resolution {
  #slowReads = 0;
  #isLowered = false;

  constructor(private readonly lower: () => void) {}

  noteRead(tookMs: number, faces: number, batterySaver: boolean): void {
    // A group is slow at any size, and an empty scene is mostly skipped.
    if (faces === 1) this.#slowReads = tookMs > USUAL_INTERVAL_MS ? this.#slowReads + 1 : 0;
    if (this.#isLowered || (this.#slowReads < SLOW_READS && !batterySaver)) return;
    this.#isLowered = true;
    this.lower();
  }
}
