import type { ClipRole } from '$lib/core/people/clips/clips';
import { m } from '$lib/paraglide/messages';

export const CLIP_WORDING: Record<ClipRole, { title: () => string; how: () => string }> = {
  greeting: { title: m.clip_greeting, how: m.clip_greeting_how },
  name: { title: m.clip_name, how: m.clip_name_how },
  line: { title: m.clip_line, how: m.clip_line_how },
  sign: { title: m.clip_sign, how: m.clip_sign_how },
};
