import type { Locale } from '$lib/paraglide/runtime';
import { createSubscriber } from 'svelte/reactivity';
import { on } from 'svelte/events';

export interface Voicing {
  /** The `voiceURI` that the user accepted for each language. */
  voices: Partial<Record<Locale, string>>;
  volume: number;
  speed: number;
}

/** How Halo sounds. The app points this at its settings; other pages keep the defaults. */
export const voicing: { current: Voicing } = { current: { voices: {}, volume: 0.8, speed: 1 } };

/** Stands for a `voiceURI` where the browser lists none. */
export const BROWSERS_CHOICE = 'browser';
const LISTING_MS = 1000;

// Voices arrive late, and in batches.
const followVoices = createSubscriber((update) => on(speechSynthesis, 'voiceschanged', update));

export function installedVoices(): SpeechSynthesisVoice[] {
  if (!('speechSynthesis' in globalThis)) return [];
  followVoices();
  return speechSynthesis.getVoices();
}

/** Resolves once the browser has listed its voices, or has had time to. */
export async function voicesListed(): Promise<void> {
  if (installedVoices().length > 0) return;
  await new Promise((resolve) => {
    speechSynthesis.addEventListener('voiceschanged', resolve, { once: true });
    setTimeout(resolve, LISTING_MS);
  });
}

/** Whether the user lets a browser that lists no voices pick one, which may be online. */
export function browserMayChoose(language: Locale): boolean {
  return installedVoices().length === 0 && voicing.current.voices[language] === BROWSERS_CHOICE;
}

/** Android writes `en_us`. */
export const tagOf = (voice: SpeechSynthesisVoice): string => voice.lang.replaceAll('_', '-');

export function speaks(voice: SpeechSynthesisVoice, language: Locale): boolean {
  return tagOf(voice).toLowerCase().split('-')[0] === language;
}

/** The accepted voice, else one of that language on this phone. Never any other. */
export function voiceFor(language: Locale): SpeechSynthesisVoice | undefined {
  const voices = installedVoices();
  const local = voices.filter((voice) => voice.localService && speaks(voice, language));
  return (
    voices.find(({ voiceURI }) => voiceURI === voicing.current.voices[language]) ??
    local.find((voice) => voice.default) ??
    local.find((voice) => tagOf(voice).toLowerCase() === navigator.language.toLowerCase()) ??
    local[0]
  );
}

export type VoiceTrouble = 'none' | 'unlisted' | 'online-only' | 'chosen-gone';

/** What the user should be told about the voice for a language. */
export function voiceTrouble(language: Locale): VoiceTrouble | null {
  if (installedVoices().length === 0) return browserMayChoose(language) ? null : 'unlisted';
  const voice = voiceFor(language);
  const chosen = voicing.current.voices[language];
  if (voice) return chosen && voice.voiceURI !== chosen ? 'chosen-gone' : null;
  return installedVoices().some((other) => speaks(other, language)) ? 'online-only' : 'none';
}
