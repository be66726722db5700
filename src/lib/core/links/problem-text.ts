import { m } from '$lib/paraglide/messages';
import type { LinkProblem } from './codec';

export const PROBLEM_TEXT: Record<LinkProblem, () => string> = {
  cut: m.link_cut,
  altered: m.link_altered,
  'too-long': m.link_too_long,
  newer: m.link_newer,
  'wrong-kind': m.link_wrong_kind,
  'no-link': m.link_none,
};
