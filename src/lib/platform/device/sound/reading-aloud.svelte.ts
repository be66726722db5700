import { unlockSpeech } from './unlock-speech';

/** What is being read out on request. Asking for something new stops it. */
class ReadingAloud {
  /** The id of the control that asked for the reading. */
  source = $state<string>();
  /** Whether some of the text had no voice to speak it. VoiceFailure.svelte tells the user. */
  failed = $state(false);
  #run = new AbortController();

  /**
   * Reads the parts aloud one by one, since each may be in its own language. Resolves to false if
   * it was stopped.
   */
  async start(source: string, parts: readonly string[]): Promise<boolean> {
    this.stop();
    unlockSpeech();
    this.#run = new AbortController();
    const { signal } = this.#run;
    this.source = source;
    // The speech code is loaded only now, so that the landing page doesn't carry it.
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
