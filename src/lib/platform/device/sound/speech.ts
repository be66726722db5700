import { languageOf } from '../../i18n/languages';
import { playRecording } from './recordings';
import { enqueue, type SoundOutcome } from './sound-queue';
import { voiceConfig } from './voice-config';
import { BROWSERS_CHOICE, rateFor, tagOf, voiceFor, voicesListed } from './voices';

/** Something to say, and whom it is about. */
export interface Utterance {
  text: string;
  /**
   * The ids of the people whom it names or describes. An utterance that leaves this out could be
   * about anybody, so no gate lets it through.
   */
  about?: readonly string[];
  /** Words that go before the text, and are no part of its recording. */
  lead?: string;
}

/** Says why nothing about a person may be spoken at this moment, or gives null if it may. */
type Gate = (personId: string) => string | null;

let gate: Gate | undefined;
let speaking: { utterance: Utterance; cut: AbortController } | undefined;

/**
 * Withholds all speech about a person to whom there is an `objection`, whichever screen asks, until
 * `signal` aborts. The gate is asked as each utterance starts. The function that this returns asks
 * it again, and cuts off an utterance that must now be withheld.
 */
export function gateSpeech(objection: Gate, signal: AbortSignal): () => void {
  gate = objection;
  signal.addEventListener('abort', () => {
    if (gate === objection) gate = undefined;
  });
  return () => {
    if (speaking && !isAllowed(speaking.utterance)) speaking.cut.abort();
  };
}

/** The gate's reason for withholding an utterance, in words that name nobody. */
export function objectionTo({ about = [] }: Utterance): string | null {
  return about.map((personId) => gate?.(personId)).find(Boolean) ?? null;
}

function isAllowed(utterance: Utterance): boolean {
  return !gate || (!!utterance.about && !objectionTo(utterance));
}

/**
 * Queues an utterance: its recording if it has one, else a voice of the language that it is written
 * in.
 */
export function say(utterance: Utterance, signal?: AbortSignal): Promise<SoundOutcome> {
  return enqueue(async (either) => {
    const cut = new AbortController();
    speaking = { utterance, cut };
    return playOrSpeak(utterance, AbortSignal.any([either, cut.signal])).finally(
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

async function playOrSpeak(utterance: Utterance, signal: AbortSignal): Promise<SoundOutcome> {
  const { text, lead = '' } = utterance;

  function start<Outcome>(sound: () => Outcome): Outcome | SoundOutcome {
    if (signal.aborted) return 'dropped';
    return isAllowed(utterance) ? sound() : 'withheld';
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

/** The errors of a voice that works, and was stopped by the phone or by another tab. */
const INTERRUPTIONS: SpeechSynthesisErrorCode[] = ['interrupted', 'canceled'];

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
    utterance.onerror = ({ error }) => finish(INTERRUPTIONS.includes(error) ? 'cut' : 'failed');
    speechSynthesis.speak(utterance);
  });
}
