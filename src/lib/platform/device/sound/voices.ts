import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';
import type { Locale } from '$lib/paraglide/runtime';
import { REGIONAL_TAGS } from '$lib/platform/i18n/languages';
import { isAndroid, isIos } from '../phone-kind';
import { voiceConfig } from './voice-config';

/** Stands for a `voiceURI` where the browser lists none. */
export const BROWSERS_CHOICE = 'browser';

// Voices arrive late, and in batches.
const followVoices = createSubscriber((update) => on(speechSynthesis, 'voiceschanged', update));

function installedVoices(): SpeechSynthesisVoice[] {
  if (!('speechSynthesis' in globalThis)) return [];
  followVoices();
  return speechSynthesis.getVoices();
}

/** Resolves once the browser has listed its voices, or has had time to. */
export async function voicesListed(waitMs = 1000): Promise<void> {
  if (installedVoices().length > 0 || !('speechSynthesis' in globalThis)) return;
  await new Promise((resolve) => {
    speechSynthesis.addEventListener('voiceschanged', resolve, { once: true });
    setTimeout(resolve, waitMs);
  });
}

/**
 * The voices that the user can pick from. A browser that lists none may still have one, which could
 * be online, so a stand-in for it is offered.
 */
export function voicesOnOffer(language: Locale): SpeechSynthesisVoice[] {
  const installed = installedVoices();
  if (installed.length > 0) return installed;
  const lang = REGIONAL_TAGS[language];
  return [{ voiceURI: BROWSERS_CHOICE, name: '', lang, localService: false, default: false }];
}

/** A voice's language tag, with hyphens. Android writes `en_us`. */
export const tagOf = (voice: SpeechSynthesisVoice): string => voice.lang.replaceAll('_', '-');

export function speaks(voice: SpeechSynthesisVoice, language: Locale): boolean {
  return tagOf(voice).toLowerCase().split('-')[0] === language;
}

/** Matches Apple's novelty voices: its robots, bells and whispers. */
const NOVELTY = /^com\.apple\.(eloquence|speech\.synthesis\.voice)\./;

/**
 * The voice for a language: the one that the user accepted, or else a local one of that language,
 * and never any other.
 */
export function voiceFor(language: Locale): SpeechSynthesisVoice | undefined {
  const voices = voicesOnOffer(language);
  const local = voices.filter(
    (voice) => voice.localService && speaks(voice, language) && !NOVELTY.test(voice.voiceURI),
  );
  const ofRegion = (tag: string): SpeechSynthesisVoice[] =>
    local.filter((voice) => tagOf(voice).toLowerCase() === tag.toLowerCase());
  // Safari marks every voice as the default.
  const defaults = voices.filter((voice) => voice.default);
  const candidates = [
    ...voices.filter(({ voiceURI }) => voiceURI === voiceConfig().settings.voices[language]),
    ...local.filter((voice) => defaults.length === 1 && voice.default),
    ...[navigator.language, REGIONAL_TAGS[language]].flatMap(ofRegion),
    ...local,
  ];
  return candidates[0];
}

/**
 * The speech rate that gives this speed. It is scaled down for Apple's voices, which run from their
 * usual pace at a rate of 1 to their very fastest at 2.
 */
export function rateFor({ voiceURI }: SpeechSynthesisVoice, speed: number): number {
  const isApples = isIos() || voiceURI.startsWith('com.apple.');
  return isApples && speed > 1 ? 1 + (speed - 1) / 3 : speed;
}

/**
 * Whether a voice is surely on the phone. Android calls every voice local, even one that it fetches
 * for each line or doesn't have.
 */
export const isKnownToBeLocal = (voice: SpeechSynthesisVoice): boolean =>
  voice.localService && !isAndroid();

export type VoiceTrouble = 'none' | 'unlisted' | 'online-only' | 'chosen-gone';

/** What the user should be told about the voice for a language. */
export function voiceTrouble(language: Locale): VoiceTrouble | null {
  const voice = voiceFor(language);
  const chosen = voiceConfig().settings.voices[language];
  if (voice) return chosen && voice.voiceURI !== chosen ? 'chosen-gone' : null;
  if (installedVoices().length === 0) return 'unlisted';
  return installedVoices().some((other) => speaks(other, language)) ? 'online-only' : 'none';
}
