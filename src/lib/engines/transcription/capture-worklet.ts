/** Runs on the audio thread, and posts the microphone's sound to the page in blocks. */
import { BLOCK, CAPTURE_PROCESSOR } from './sound';

declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: typeof AudioWorkletProcessor): void;

class Capture extends AudioWorkletProcessor {
  readonly #block = new Float32Array(BLOCK);
  #filled = 0;

  process(inputs: Float32Array[][]): boolean {
    for (const sample of inputs[0]?.[0] ?? []) {
      this.#block[this.#filled] = sample;
      this.#filled = (this.#filled + 1) % BLOCK;
      if (this.#filled === 0) this.port.postMessage(this.#block);
    }
    return true;
  }
}

registerProcessor(CAPTURE_PROCESSOR, Capture);
