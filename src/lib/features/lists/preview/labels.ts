/** The words and icons for what a line of a list is taken for. */
import CornerLeftUp from '@lucide/svelte/icons/corner-left-up';
import User from '@lucide/svelte/icons/user';
import X from '@lucide/svelte/icons/x';
import { m } from '$lib/paraglide/messages';
import type { Icon } from '$lib/ui/icon';
import type { AsideReason, LineRole } from '../table';

interface RoleLabels {
  icon: Icon;
  choice: () => string;
  count: (inputs: { count: number }) => string;
}

export const ROLE_LABELS: Record<LineRole, RoleLabels> = {
  person: { icon: User, choice: m.list_role_person, count: m.list_count_people },
  words: { icon: CornerLeftUp, choice: m.list_role_words, count: m.list_count_words },
  'left-out': { icon: X, choice: m.list_ignored, count: m.list_count_left_out },
};

export const REASON_LABELS: Record<AsideReason, () => string> = {
  words: m.list_left_out,
  heading: m.list_why_heading,
  total: m.list_why_total,
  'no-name': m.list_why_no_name,
  'not-a-person': m.list_why_not_a_person,
  contact: m.list_why_contact,
  message: m.list_why_message,
  repeat: m.list_why_repeat,
  declined: m.list_why_declined,
  cancelled: m.list_why_cancelled,
  damaged: m.list_why_damaged,
};
