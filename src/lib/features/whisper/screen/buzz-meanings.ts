import { m } from '$lib/paraglide/messages';
import type { BuzzCode } from '$lib/platform/device/buzz';

/** The buzzes that every user gets, and what each means. */
export const BUZZ_MEANINGS: readonly { code: BuzzCode; meaning: () => string }[] = [
  { code: 'known', meaning: m.code_known },
  { code: 'today', meaning: m.code_today },
  { code: 'could-be', meaning: m.code_could_be },
  { code: 'earbud-lost', meaning: m.code_earbud_lost },
  { code: 'camera-stopped', meaning: m.code_camera_stopped },
];
