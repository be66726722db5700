import { languageOf, REGIONAL_TAGS } from '$lib/platform/i18n/languages';
import { playRecording, recordings, unlockRecordings } from './recordings';
import { enqueue, type SoundOutcome } from './sound-queue';
import { browserMayChoose, tagOf, voiceFor, voicesListed, voicing } from './voices';

/** Queues a line: its recording if it has one, else a voice of the language that it is written in. */
export function say(text: string, signal?: AbortSignal): Promise<SoundOutcome> {
  return enqueue((either) => playOrSpeak(text, either), signal);
}

/** iOS drops all speech until one line has been spoken inside a tap. */
export function unlockSpeech(): void {
  unlockRecordings();
  if (!('speechSynthesis' in window)) return;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(''), { volume: 0 }));
}

/** Some engines never report an end. */
const timeLimitMs = (text: string): number => 4000 + (text.length * 150) / voicing.current.speed;

async function playOrSpeak(text: string, signal: AbortSignal): Promise<SoundOutcome> {
  // An unreadable recording must not cost the user the name.
  const recording = await recordings.find(text).catch(() => null);
  const played =
    recording && !signal.aborted ? await playRecording(recording, signal, timeLimitMs(text)) : null;
  if (played) return played;
  await voicesListed();
  return signal.aborted ? 'dropped' : speak(text, signal);
}

function speak(text: string, signal: AbortSignal): Promise<SoundOutcome> | SoundOutcome {
  const language = languageOf(text);
  const voice = voiceFor(language);
  // Left to choose, the browser could pick an online voice, or one of another language.
  if (!voice && !browserMayChoose(language)) return 'failed';

  const { volume, speed } = voicing.current;
  const lang = voice ? tagOf(voice) : REGIONAL_TAGS[language];
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), {
    lang,
    volume,
    rate: speed,
  });
  if (voice) utterance.voice = voice;

  return new Promise((resolve) => {
    const finish = (outcome: SoundOutcome): void => {
      clearTimeout(timeout);
      signal.removeEventListener('abort', cut);
      resolve(outcome);
    };
    const stop = (outcome: SoundOutcome): void => {
      finish(outcome);
      speechSynthesis.cancel();
    };
    const cut = (): void => stop('cut');
    const timeout = setTimeout(() => stop('failed'), timeLimitMs(text));
    signal.addEventListener('abort', cut);
    utterance.onend = () => finish('spoken');
    utterance.onerror = () => finish('failed');
    speechSynthesis.speak(utterance);
  });
}
