import { SHOTS } from '$lib/core/people/faces/shots';
import { m } from '$lib/paraglide/messages';
import { FILE_REFUSAL_TEXT } from '$lib/ui/pictures/refusal-text';
import type { GuidedView } from './guided-views';
import type { FramingFault } from './judge-photo';
import type { Refused } from './photo-session.svelte';

/** Before the photo. */
export const ADVICE: Record<FramingFault | 'good', () => string> = {
  good: m.advice_good,
  'no-face': m.advice_no_face,
  'two-faces': m.advice_two_faces,
  dark: m.hint_dark,
  far: m.hint_far,
  turned: m.advice_turned,
  covered: m.advice_covered,
  blurred: m.hint_blurred,
};

export const PROMPTS: Record<GuidedView, () => string> = {
  'one-side': m.view_one_side,
  'other-side': m.view_other_side,
  'from-below': m.view_from_below,
  'other-look': m.view_other_look,
};

/** What a file that isn't upright is refused as, when Halo can't tell which way up it is. */
export const IF_TURNED: readonly Refused['because'][] = ['no-face', 'somebody-else'];

/** After it. */
export const REFUSALS: Record<Refused['because'], () => string> = {
  'no-face': m.refused_no_face,
  'two-faces': m.refused_two_faces,
  'somebody-else': m.refused_somebody_else,
  outvoted: m.refused_outvoted,
  'same-picture': m.refused_same_picture,
  'near-copy': m.refused_near_copy,
  'cut-off': m.refused_cut_off,
  'burnt-out': m.refused_burnt_out,
  dark: m.refused_dark,
  far: m.refused_far,
  turned: m.refused_turned,
  covered: m.refused_covered,
  blurred: m.refused_blurred,
  ...FILE_REFUSAL_TEXT,
  enough: () => m.refused_enough({ limit: SHOTS.max }),
};
