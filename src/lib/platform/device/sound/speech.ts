import { languageOf } from '../../i18n/languages';
import { playRecording } from './recordings';
import { enqueue, type SoundOutcome } from './sound-queue';
import { voiceConfig } from './voice-config';
import { BROWSERS_CHOICE, rateFor, tagOf, voiceFor, voicesListed } from './voices';

/** Whether a text may be spoken at this moment. */
type Gate = (text: string) => boolean;

let gate: Gate | undefined;
let speaking: { text: string; cut: AbortController } | undefined;

/**
 * Until `signal` aborts, nothing is spoken that `allows` refuses, whichever screen asks. It is
 * asked as each text starts. The function that this returns asks again, and cuts off a text that it
 * now refuses.
 */
export function gateSpeech(allows: Gate, signal: AbortSignal): () => void {
  gate = allows;
  signal.addEventListener('abort', () => {
    if (gate === allows) gate = undefined;
  });
  return () => {
    if (speaking && !allows(speaking.text)) speaking.cut.abort();
  };
}

/**
 * Queues a text: its recording if it has one, else a voice of the language that it is written in.
 * `lead` goes before it, and is no part of a recording.
 */
export function say(text: string, signal?: AbortSignal, lead = ''): Promise<SoundOutcome> {
  return enqueue(async (either) => {
    const cut = new AbortController();
    speaking = { text, cut };
    return playOrSpeak(text, lead, AbortSignal.any([either, cut.signal])).finally(
      () => (speaking = undefined),
    );
  }, signal);
}

/**
 * How long a text may take to speak. The limit is needed because some engines never report an end.
 */
const timeLimitMs = (text: string): number =>
  4000 + (text.length * 150) / voiceConfig().settings.speed;

/** Removes emoji and turns the marks of a gap into a pause, since a voice would spell them out. */
export function speakable(text: string): string {
  return text
    .replace(
      /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]\u200d?|\ufe0f\u200d?|\u20e3/gu,
      '',
    )
    .replace(/_{2,}|…(?!$)/g, ', ')
    .replace(/\s+(?=[\s,.?!।]|$)/g, '')
    .replace(/^[\s,]+/, '');
}

async function playOrSpeak(text: string, lead: string, signal: AbortSignal): Promise<SoundOutcome> {
  function start<Outcome>(sound: () => Outcome): Outcome | SoundOutcome {
    if (signal.aborted) return 'dropped';
    return !gate || gate(text) ? sound() : 'withheld';
  }

  // An unreadable recording must not cost the user the name.
  const recording = await voiceConfig()
    .findRecording(text)
    .catch(() => null);
  if (recording) {
    if (lead) await start(() => speak(lead, signal));
    const played = await start(() => playRecording(recording, signal, timeLimitMs(text)));
    if (played) return played;
  }
  await voicesListed();
  return start(() => speak(`${lead} ${text}`, signal));
}

function speak(written: string, signal: AbortSignal): Promise<SoundOutcome> | SoundOutcome {
  const text = speakable(written);
  const voice = voiceFor(languageOf(text));
  // Left to choose, the browser could pick an online voice, or one of another language.
  if (!voice) return 'failed';
  const { volume, speed } = voiceConfig().settings;
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), {
    lang: tagOf(voice),
    volume,
    rate: rateFor(voice, speed),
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
