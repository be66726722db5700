import { m } from '$lib/paraglide/messages';
import type { Unspoken } from './policy';

/** Why the user didn't hear a name that they asked for, or that was due. */
export type Unheard = Unspoken | 'disputed' | 'another-face' | 'another-face-since' | 'no-voice';

const WORDING: Record<Unheard, () => string> = {
  'never-whisper': () => m.unheard_because({ reason: m.never_whisper() }),
  paused: () => m.unheard_because({ reason: m.pause() }),
  quiet: () => m.unheard_because({ reason: m.quiet_hours() }),
  'no-earbud': () => m.unheard_because({ reason: m.earbud_not_checked() }),
  braille: m.unheard_braille,
  'not-voice': m.unheard_not_voice,
  disputed: m.unheard_disputed,
  'another-face': m.unheard_another_face,
  'another-face-since': m.unheard_another_face_since,
  'no-voice': m.unheard_no_voice,
};

/** The reason in words. They name nobody, so they may always be spoken. */
export const unheardText = (why: Unheard): string => WORDING[why]();
