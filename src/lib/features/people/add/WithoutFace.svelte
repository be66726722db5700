<!--
  A button that adds the person without a face, and skips the remaining steps. It is hidden once
  there are photos.
-->
<script lang="ts">
  import BookUser from '@lucide/svelte/icons/book-user';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { AddingFlow } from './flow.svelte';
  let { flow, onrefuse }: { flow: AddingFlow; onrefuse?: () => void } = $props();

  async function finish({ currentTarget }: MouseEvent): Promise<void> {
    const flagged = (currentTarget as HTMLButtonElement).form?.querySelector<HTMLElement>(
      '[aria-invalid="true"]',
    );
    if (flagged) flagged.focus();
    else if (!flow.draft.name) onrefuse?.();
    else await save(() => flow.finish());
  }
</script>

{#if !flow.draft.face}<Button icon={BookUser} onclick={finish}>{m.save_without_face()}</Button>{/if}
