import { unlockSpeech } from './unlock-speech';

/** What is being read out on request. Asking for something new stops it. */
class ReadingAloud {
  /** Whichever control asked. */
  source = $state<string>();
  /** Some of it had no voice. VoiceFailure.svelte says so. */
  failed = $state(false);
  #run = new AbortController();

  /** Parts are spoken apart, since each may be in its own language. False if it was stopped. */
  async start(source: string, parts: readonly string[]): Promise<boolean> {
    this.stop();
    unlockSpeech();
    const { signal } = (this.#run = new AbortController());
    this.source = source;
    // Only now, so that the landing page doesn't carry the voice.
    const [{ say }, { hush }] = await Promise.all([import('./speech'), import('./sound-queue')]);
    if (signal.aborted) return false;
    hush();
    for (const part of parts) {
      const outcome = await say(part, signal);
      if (signal.aborted) return false;
      if (outcome === 'failed') this.failed = true;
      else if (outcome === 'cut' || outcome === 'dropped') {
        this.stop();
        return false;
      }
    }
    this.source = undefined;
    return true;
  }

  toggle(source: string, parts: readonly string[]): void {
    if (this.source === source) this.stop();
    else void this.start(source, parts);
  }

  stop(): void {
    this.#run.abort();
    this.source = undefined;
    this.failed = false;
  }
}

export const readingAloud = new ReadingAloud();
