import type { Locale } from '$lib/paraglide/runtime';
import { savedPageSettings } from '../../i18n/page-settings';

export interface VoiceSettings {
  /** The `voiceURI` that the user accepted for each language. */
  voices: Partial<Record<Locale, string>>;
  volume: number;
  speed: number;
}

export interface VoiceConfig {
  /** The user's voice settings, which are read afresh for each sound. */
  settings: Readonly<VoiceSettings>;
  /** A stored recording of exactly this line, to play in place of the phone's voice. */
  findRecording: (text: string) => Promise<Blob | null>;
}

let config: VoiceConfig = {
  get settings() {
    const { voices = {}, volume = 0.8, speed = 1 }: Partial<VoiceSettings> = savedPageSettings();
    return { voices, volume, speed };
  },
  findRecording: () => Promise.resolve(null),
};

/**
 * Sets where speech gets its settings and recordings. The app calls this once, as it starts. Public
 * pages don't, and use the copy of the user's voices, volume and speed in localStorage.
 */
export function configureVoice(next: VoiceConfig): void {
  config = next;
}

export const voiceConfig = (): Readonly<VoiceConfig> => config;
