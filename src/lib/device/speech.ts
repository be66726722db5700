import { languageOf, REGIONAL_TAGS } from '$lib/i18n/languages';

/** `cut` was stopped partway, and `dropped` before its first sound. */
export type Outcome = 'spoken' | 'cut' | 'dropped' | 'failed';

/** Phones lose a line that starts straight after another is cancelled. */
const GAP_MS = 150;

let queue: Promise<unknown> = Promise.resolve();
let everything = new AbortController();

/** Queues a line. Aborting `signal` takes it back, whether it is waiting or being spoken. */
export function say(text: string, signal?: AbortSignal): Promise<Outcome> {
  const either = AbortSignal.any(signal ? [signal, everything.signal] : [everything.signal]);
  const outcome = queue.then(() => (either.aborted ? 'dropped' : speak(text, either)));
  queue = outcome.then(() => new Promise((resolve) => setTimeout(resolve, GAP_MS)));
  return outcome;
}

/** Stops what is being said, and drops all that is waiting. */
export function hush(): void {
  everything.abort();
  everything = new AbortController();
}

/** iOS drops all speech until one line has been spoken inside a tap. */
export function unlockSpeech(): void {
  if (!('speechSynthesis' in window)) return;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(''), { volume: 0 }));
}

function speak(text: string, signal: AbortSignal): Promise<Outcome> | Outcome {
  if (!('speechSynthesis' in window)) return 'failed';
  const language = languageOf(text);
  const voices = speechSynthesis.getVoices();
  const voice = voices.find(({ lang, localService }) => localService && lang.startsWith(language));
  // Another language's voice, or an online one, is never used unasked.
  if (voices.length > 0 && !voice) return 'failed';

  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = voice?.lang ?? REGIONAL_TAGS[language];
  if (voice) utterance.voice = voice;
  return new Promise((resolve) => {
    const finish = (outcome: Outcome): void => {
      clearTimeout(timeout);
      signal.removeEventListener('abort', cut);
      resolve(outcome);
    };
    const stop = (outcome: Outcome): void => {
      finish(outcome);
      speechSynthesis.cancel();
    };
    const cut = (): void => stop('cut');
    // Some engines never report an end.
    const timeout = setTimeout(() => stop('failed'), 4000 + text.length * 150);
    signal.addEventListener('abort', cut);
    utterance.onend = () => finish('spoken');
    utterance.onerror = () => finish('failed');
    speechSynthesis.speak(utterance);
  });
}
