import { base } from '$app/paths';
import type { FaceReader } from './reader';

type Status = { state: 'idle' | 'ready' | 'failed' } | { state: 'loading'; share: number };

/** The app's one face pipeline. Nothing of it is fetched until a screen first asks. */
class FaceModels {
  status = $state.raw<Status>({ state: 'idle' });
  #opening: Promise<FaceReader> | undefined;

  reader(): Promise<FaceReader> {
    return (this.#opening ??= this.#open());
  }

  /** Gives up on a pipeline that has stopped working. The next `reader()` starts another. */
  giveUp(error: unknown): void {
    console.error(error);
    this.#opening?.then(
      (reader) => reader.close(),
      () => undefined,
    );
    this.#opening = undefined;
    this.status = { state: 'failed' };
  }

  async #open(): Promise<FaceReader> {
    this.status = { state: 'loading', share: 0 };
    try {
      const { openFaceReader } = await import('./open-reader');
      const reader = await openFaceReader({
        modelsUrl: new URL(`${base}/models/`, location.href).href,
        backend: (['webgl', 'wasm'] as const).find((name) => name === backendAskedFor),
        onProgress: (share) => {
          if (this.status.state === 'loading') this.status = { state: 'loading', share };
        },
      });
      this.status = { state: 'ready' };
      return reader;
    } catch (error) {
      this.giveUp(error);
      throw error;
    }
  }
}

/** `?backend=webgl` or `?backend=wasm` on the address that the app was opened at. */
const backendAskedFor = new URLSearchParams(globalThis.location?.search).get('backend');

export const faceModels = new FaceModels();
