import type { Utterance } from './speech';
import { unlockSpeech } from './unlock-speech';

/** What to read: some texts, or whatever the page shows. */
type Script = readonly string[] | 'page';

// The speech code is loaded only when it is needed, so that the landing page doesn't carry it.
async function utterancesOf(script: Script): Promise<Utterance[]> {
  if (script !== 'page') return script.map((text) => ({ text }));
  const { pageText } = await import('./page-text');
  return pageText();
}

/** What is being read out on request. Asking for something new stops it. */
class ReadingAloud {
  /** The id of the control that asked for the reading. */
  source = $state<string>();
  /** Whether some of the text had no voice to speak it. VoiceFailure.svelte tells the user. */
  failed = $state(false);
  #run = new AbortController();

  /** Reads aloud, and resolves to false if it was stopped. */
  async start(source: string, script: Script): Promise<boolean> {
    this.stop();
    unlockSpeech();
    this.#run = new AbortController();
    const { signal } = this.#run;
    this.source = source;
    const [{ readOut }, utterances] = await Promise.all([
      import('./read-out'),
      utterancesOf(script),
    ]);
    const isWhole =
      !signal.aborted && (await readOut(utterances, signal, () => (this.failed = true)));
    if (signal.aborted) return false;
    if (isWhole) this.source = undefined;
    else this.stop();
    return isWhole;
  }

  toggle(source: string, script: Script): void {
    if (this.source === source) this.stop();
    else void this.start(source, script);
  }

  stop(): void {
    this.#run.abort();
    this.source = undefined;
    this.failed = false;
  }
}

export const readingAloud = new ReadingAloud();
