import { m } from '$lib/paraglide/messages';
import type { DictationFailure } from '$lib/platform/device/dictation';

export const FAILURE_TEXT: Record<DictationFailure, () => string> = {
  blocked: m.dictation_blocked,
  'no-microphone': m.dictation_no_microphone,
  offline: m.dictation_offline,
  language: m.dictation_language,
  'switched-off': m.dictation_switched_off,
  silence: m.dictation_silence,
  'no-start': m.dictation_no_start,
  other: m.dictation_other,
};
