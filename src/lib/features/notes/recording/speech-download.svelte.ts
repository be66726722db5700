import {
  downloadSpeechModels,
  keptSpeechModels,
  removeSpeechModels,
} from '$lib/engines/transcription/model-download';
import { problemOf } from '$lib/platform/vault/errors';

type Status =
  | { state: 'unknown' | 'kept' | 'full' | 'failed' }
  | { state: 'absent' | 'downloading'; share: number };

/**
 * Downloads and removes the speech model. There is one instance, so that a download goes on from
 * screen to screen.
 */
class SpeechDownload {
  status = $state.raw<Status>({ state: 'unknown' });
  /** The size of the whole model, once it is known. */
  bytes = $state(0);
  #downloading = false;

  async checkDownloaded(): Promise<void> {
    try {
      const { share, bytes } = await keptSpeechModels();
      this.bytes = bytes;
      if (!this.#downloading) this.status = { state: share === 1 ? 'kept' : 'absent', share };
    } catch (error) {
      this.#fail(error);
    }
  }

  async start(): Promise<void> {
    if (this.#downloading) return;
    this.#downloading = true;
    this.status = { state: 'downloading', share: 0 };
    try {
      await downloadSpeechModels((share) => {
        if (this.#downloading) this.status = { state: 'downloading', share };
      });
      this.status = { state: 'kept' };
    } catch (error) {
      this.#fail(error);
    }
    this.#downloading = false;
  }

  async remove(): Promise<void> {
    await removeSpeechModels();
    await this.checkDownloaded();
  }

  #fail(error: unknown): void {
    console.error(error);
    this.status = { state: problemOf(error) === 'full' ? 'full' : 'failed' };
  }
}

export const speechDownload = new SpeechDownload();
