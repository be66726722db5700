import type { Locale } from '$lib/paraglide/runtime';

export interface VoiceSettings {
  /** The `voiceURI` that the user accepted for each language. */
  voices: Partial<Record<Locale, string>>;
  volume: number;
  speed: number;
}

export interface VoiceConfig {
  /** Read afresh for each sound. */
  settings: Readonly<VoiceSettings>;
  /** A stored recording of exactly this line, to play in place of the phone's voice. */
  findRecording: (text: string) => Promise<Blob | null>;
}

let config: VoiceConfig = {
  settings: { voices: {}, volume: 0.8, speed: 1 },
  findRecording: () => Promise.resolve(null),
};

/** The app calls this once, as it starts. Public pages keep the defaults. */
export function configureVoice(next: VoiceConfig): void {
  config = next;
}

export const voiceConfig = (): Readonly<VoiceConfig> => config;
