import { playSegment } from '$lib/engines/transcription/audio';
import { hush } from '$lib/platform/device/sound/sound-queue';
import { vault } from '$lib/platform/vault/vault.svelte';
import { AUDIO } from './audio';

/** Plays stored segments, one at a time. A segment is known by the id of its audio. */
export class Player {
  playing = $state<string>();
  failed = $state<string>();
  #current: AbortController | undefined;

  async toggle(id: string): Promise<void> {
    const wasPlaying = this.playing === id;
    this.stop();
    if (wasPlaying) return;
    hush();
    this.#current = new AbortController();
    const { signal } = this.#current;
    this.playing = id;
    try {
      const audio = await vault.load(AUDIO, id);
      if (audio) await playSegment(audio, signal);
    } catch (error) {
      console.error(error);
      if (!signal.aborted) this.failed = id;
    }
    if (!signal.aborted) this.playing = undefined;
  }

  stop(): void {
    this.#current?.abort();
    this.playing = undefined;
    this.failed = undefined;
  }
}
