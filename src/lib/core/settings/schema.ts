import * as v from 'valibot';
import { DEFAULT_STRICTNESS, STRICTNESSES } from '$lib/engines/recognition/thresholds';
import { locales } from '$lib/paraglide/runtime';

export const REPEAT_SECONDS = { min: 15, max: 300, step: 15 } as const;
export const VOLUME = { min: 0.1, max: 1, step: 0.1 } as const;
export const SPEED = { min: 0.6, max: 1.6, step: 0.1 } as const;
/** The speed that "Slow speech" sets. It counts as on at this speed or below. */
export const SLOW_SPEECH = 0.7;
/**
 * The choices, in days, of how long a recording's sound is kept: long enough to check its text, but
 * too short for an archive.
 */
export const AUDIO_DAYS: readonly number[] = [1, 3, 7, 30];

const within = ({ min, max }: { min: number; max: number }): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const off = v.optional(v.boolean(), false);
const OutputMode = v.optional(v.picklist(['voice', 'chime', 'buzz', 'silent']), 'voice');
const ClockTime = v.pipe(v.string(), v.isoTime());

/** All the settings. Each has a default, so a new one needs no migration. */
export const SettingsSchema = v.object({
  output: OutputMode,
  /** What "Captions and buzz first" and "Slow speech" return to when they are switched off. */
  usualOutput: OutputMode,
  usualSpeed: v.optional(within(SPEED), 1),
  /** The `voiceURI` that the user picked, and so accepted, for each language. */
  voices: v.optional(v.record(v.picklist(locales), v.string()), {}),
  volume: v.optional(within(VOLUME), 0.8),
  speed: v.optional(within(SPEED), 1),
  chimeFirst: off,
  buzzToo: off,
  screenReaderSpeaks: off,
  braille: off,
  paused: off,
  quietHours: off,
  quietFrom: v.optional(ClockTime, '22:00'),
  quietUntil: v.optional(ClockTime, '07:00'),

  strictness: v.optional(v.picklist(STRICTNESSES), DEFAULT_STRICTNESS),
  /** How long somebody must be out of view before their line is given again. */
  repeatSeconds: v.optional(within(REPEAT_SECONDS), 45),
  batterySaver: off,
  speakInGroups: off,
  /** `environment`, `user`, or a device's id. */
  camera: v.optional(v.string(), 'environment'),

  /** Whether a request for somebody's yes mentions face blindness by name. */
  nameCondition: off,
  audioDays: v.optional(v.picklist(AUDIO_DAYS), 7),
  /** A device's id, or empty for the phone's own choice. */
  microphone: v.optional(v.string(), ''),

  theme: v.optional(v.picklist(['system', 'light', 'dark']), 'system'),
  biggerText: off,
  higherContrast: off,
  pictureMenus: off,
  simpleMode: off,
  dataSaver: off,
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

export const DEFAULT_SETTINGS: Settings = v.parse(SettingsSchema, {});
