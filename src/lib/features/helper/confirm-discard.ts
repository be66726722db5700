import type { HelperCard } from '$lib/core/links/payloads';
import { m } from '$lib/paraglide/messages';
import { confirmFirst } from '$lib/ui/confirmation.svelte';
import Trash from '@lucide/svelte/icons/trash-2';

export function confirmDiscard({ name }: HelperCard): Promise<boolean> {
  return confirmFirst({
    title: m.card_discard_title({ name }),
    consequence: m.card_discard_consequence(),
    action: m.card_discard(),
    icon: Trash,
  });
}
