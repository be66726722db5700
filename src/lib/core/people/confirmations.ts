/** Questions about a person that several screens ask. */
import { m } from '$lib/paraglide/messages';
import { confirmFirst } from '$lib/ui/confirmation.svelte';
import Check from '@lucide/svelte/icons/check';
import Trash from '@lucide/svelte/icons/trash-2';
import type { Details } from './details';

export function confirmRemoval(name: string): Promise<boolean> {
  return confirmFirst({
    title: m.remove_title({ name }),
    consequence: m.remove_consequence(),
    action: m.remove_action({ name }),
    icon: Trash,
  });
}

export function confirmTheySaidYes({
  name,
  isChild,
}: Pick<Details, 'name' | 'isChild'>): Promise<boolean> {
  return confirmFirst({
    title: isChild ? m.already_title_guardian({ name }) : m.already_title({ name }),
    consequence: m.already_consequence(),
    action: m.already_action(),
    icon: Check,
    tone: 'main',
  });
}
