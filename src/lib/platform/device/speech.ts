import { languageOf } from '$lib/platform/i18n/languages';
import { playRecording, unlockRecordings } from './recordings';
import { enqueue, type SoundOutcome } from './sound-queue';
import { voiceConfig } from './voice-config';
import { BROWSERS_CHOICE, tagOf, voiceFor, voicesListed } from './voices';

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
const timeLimitMs = (text: string): number =>
  4000 + (text.length * 150) / voiceConfig().settings.speed;

async function playOrSpeak(text: string, signal: AbortSignal): Promise<SoundOutcome> {
  // An unreadable recording must not cost the user the name.
  const recording = await voiceConfig()
    .findRecording(text)
    .catch(() => null);
  const played =
    recording && !signal.aborted ? await playRecording(recording, signal, timeLimitMs(text)) : null;
  if (played) return played;
  await voicesListed();
  return signal.aborted ? 'dropped' : speak(text, signal);
}

function speak(text: string, signal: AbortSignal): Promise<SoundOutcome> | SoundOutcome {
  const voice = voiceFor(languageOf(text));
  // Left to choose, the browser could pick an online voice, or one of another language.
  if (!voice) return 'failed';

  const { volume, speed } = voiceConfig().settings;

  const utterance = Object.assign(new SpeechSynthesisUtterance(text), {
    lang: tagOf(voice),
    volume,
    rate: speed,
  });
  if (voice.voiceURI !== BROWSERS_CHOICE) utterance.voice = voice;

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
