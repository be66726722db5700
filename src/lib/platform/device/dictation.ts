/**
 * The browser's speech recognition. Unless it is on this phone, the browser may send audio to its
 * maker.
 */

export type DictationFailure =
  | 'blocked'
  | 'no-microphone'
  | 'offline'
  | 'language'
  | 'switched-off'
  | 'silence'
  | 'no-start'
  | 'other';

export interface Listener {
  onstart: () => void;
  /** Everything heard so far. Later calls may revise it. */
  onwords: (words: string) => void;
  /** Called once, last. */
  onend: (failure?: DictationFailure) => void;
}

/**
 * How long dictation may take to start, since on some iPhones it never does. It leaves time to
 * answer the browser's permission prompt.
 */
const START_WITHIN_MS = 10_000;
/** With no new word for this long, the user has finished or isn't being heard. */
const SILENCE_MS = 8000;

const FAILURES: Record<string, DictationFailure> = {
  'not-allowed': 'blocked',
  'audio-capture': 'no-microphone',
  network: 'offline',
  'language-not-supported': 'language',
  'service-not-allowed': 'switched-off',
  'no-speech': 'silence',
};

/** What Halo uses of an API that TypeScript's DOM types lack. */
interface Recognition {
  lang: string;
  interimResults: boolean;
  processLocally: boolean;
  onstart: (() => void) | null;
  onresult: ((event: { results: SpeechRecognitionResultList }) => void) | null;
  onerror: ((event: { error: string }) => void) | null;
  onend: (() => void) | null;
  start(): void;
  abort(): void;
}
interface RecognitionClass {
  new (): Recognition;
  available?(options: { langs: string[]; processLocally: true }): Promise<string>;
}

function recognitionClass(): RecognitionClass | undefined {
  const scope = globalThis as Partial<
    Record<'SpeechRecognition' | 'webkitSpeechRecognition', RecognitionClass>
  >;
  return scope.SpeechRecognition ?? scope.webkitSpeechRecognition;
}

export function canDictate(): boolean {
  return recognitionClass() !== undefined;
}

/** True only when the browser says that it has this language on the phone already. */
export async function dictatesOnPhone(lang: string): Promise<boolean> {
  const answer = recognitionClass()?.available?.({ langs: [lang], processLocally: true });
  return (await answer?.catch(() => 'unavailable')) === 'available';
}

/** Listens for one utterance. The function that it returns stops early. */
export function listen(lang: string, onPhone: boolean, listener: Listener): () => void {
  const Recognition = recognitionClass();
  if (!Recognition) throw new Error('This browser has no dictation');
  const recognition = Object.assign(new Recognition(), {
    lang,
    interimResults: true,
    processLocally: onPhone,
  });
  let heard = false;
  let ended = false;
  let timer = setTimeout(() => end('no-start'), START_WITHIN_MS);

  function end(failure?: DictationFailure): void {
    if (ended) return;
    ended = true;
    clearTimeout(timer);
    recognition.onstart = null;
    recognition.onresult = null;
    recognition.abort();
    listener.onend(failure);
  }
  const endQuietly = (): void => end(heard ? undefined : 'silence');
  function awaitWords(): void {
    clearTimeout(timer);
    timer = setTimeout(endQuietly, SILENCE_MS);
  }

  recognition.onstart = () => {
    awaitWords();
    listener.onstart();
  };
  recognition.onresult = ({ results }) => {
    const words = Array.from(results, (result) => result[0]?.transcript.trim()).join(' ');
    if (!words.trim()) return;
    heard = true;
    awaitWords();
    listener.onwords(words);
  };
  recognition.onerror = ({ error }) => end(FAILURES[error] ?? 'other');
  recognition.onend = endQuietly;
  recognition.start();
  return () => end();
}
