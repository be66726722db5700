<!-- Says that a form holds typing from before, which would otherwise pass for what is saved. -->
<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import { m } from '$lib/paraglide/messages';
  import Button from '../Button.svelte';
  import { confirmFirst } from '../confirmation.svelte';
  import Notice from '../Notice.svelte';
  import type { Typing } from './typing.svelte';

  let { typing }: { typing: Pick<Typing<unknown>, 'wasKept' | 'discard'> } = $props();

  async function discard(): Promise<void> {
    const question = {
      title: m.typing_discard_title(),
      consequence: m.typing_discard_consequence(),
      action: m.typing_discard(),
      icon: Undo,
    };
    if (await confirmFirst(question)) typing.discard();
  }
</script>

{#if typing.wasKept}
  <Notice tone="news">{m.typing_kept()}</Notice>
  <Button icon={Undo} tone="quiet" onclick={discard}>{m.typing_discard()}</Button>
{/if}
