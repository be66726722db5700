import { base } from '$app/paths';
import { cacheNames } from '$lib/platform/offline/cache-names';
import { StalledDownload } from '$lib/platform/offline/download';
import type { FaceReader } from './reader';

type Status = { state: 'idle' | 'ready' | 'failed' } | { state: 'loading'; share: number };

/** The app's one face pipeline. Nothing of it is fetched until a screen first asks. */
class FaceModels {
  status = $state.raw<Status>({ state: 'idle' });
  /** How much of them is on the phone, while and after `keepForOffline` has had to fetch any. */
  fetchedShare = $state<number>();
  #opening: Promise<FaceReader> | undefined;
  #keeping: Promise<void> | undefined;
  #mayStore = false;

  /** True until the first load, as while the data saver's question is unanswered. */
  get awaitsLoad(): boolean {
    return this.status.state === 'idle';
  }

  reader(): Promise<FaceReader> {
    return (this.#opening ??= this.#open());
  }

  /** Starts loading. A failure shows in `status`. */
  load(): void {
    this.reader().catch(() => undefined);
  }

  /**
   * From "I understand" on, the models are kept for offline use, until the app is left or wiped.
   */
  allowStoring(signal: AbortSignal): void {
    // The guided minute may have loaded them already, without keeping them.
    if (!this.#mayStore && this.#opening) this.#keep().catch(console.error);
    this.#mayStore = true;
    signal.addEventListener('abort', () => (this.#mayStore = false));
  }

  /** Fetches the models without starting them. A failure is left for the next try. */
  keepForOffline(): void {
    this.kept()
      .then(async ({ share }) => {
        if (share === 1 || !this.#mayStore) return;
        this.fetchedShare = share;
        await this.#keep();
        this.fetchedShare = (await this.kept()).share === 1 ? 1 : undefined;
      })
      .catch(() => (this.fetchedShare = undefined));
  }

  async kept(): Promise<{ share: number; bytes: number }> {
    return (await import('$lib/platform/offline/keep-models')).cachedShareOf(
      modelsUrl(),
      cacheNames(base).models,
    );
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
      if (this.#mayStore) await this.#keep();
      const { openFaceReader } = await import('./open-reader');
      const reader = await openFaceReader({
        modelsUrl: modelsUrl(),
        backend: (['webgl', 'wasm'] as const).find((name) => name === backendAskedFor),
        onProgress: (share) => this.#advance(share),
      });
      this.status = { state: 'ready' };
      return reader;
    } catch (error) {
      this.giveUp(error);
      throw error;
    }
  }

  #keep(): Promise<void> {
    return (this.#keeping ??= this.#download().finally(() => (this.#keeping = undefined)));
  }

  async #download(): Promise<void> {
    const { cacheModels } = await import('$lib/platform/offline/keep-models');
    if (!this.#mayStore) return;
    await cacheModels(modelsUrl(), cacheNames(base).models, (share) => this.#advance(share)).catch(
      (error: unknown) => {
        // With no room to keep them they can still be used. Any other failure shows in the next
        // step, but a stall only after a second wait.
        if (error instanceof StalledDownload) throw error;
        console.error(error);
      },
    );
  }

  #advance(share: number): void {
    if (this.fetchedShare !== undefined && share < 1 && this.#keeping) this.fetchedShare = share;
    if (this.status.state === 'loading' && share > this.status.share)
      this.status = { state: 'loading', share };
  }
}

const modelsUrl = (): string => new URL(`${base}/models/`, location.href).href;

/** `?backend=webgl` or `?backend=wasm` on the address that the app was opened at. */
const backendAskedFor = new URLSearchParams(globalThis.location?.search).get('backend');

export const faceModels = new FaceModels();
