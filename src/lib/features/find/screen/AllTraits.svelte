<!-- Opens every trait, for somebody who noticed one that Halo hasn't asked about. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import TraitChips from '$lib/core/traits/TraitChips.svelte';
  import type { TappedTraits, Traits } from '$lib/core/traits/traits';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Chip from '$lib/ui/Chip.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';

  let { read, tapped = $bindable() }: { read: Traits; tapped: TappedTraits } = $props();

  let isOpen = $state(false);
  const close = (): void => void (isOpen = false);
</script>

<Chip icon={LayoutGrid} onclick={() => (isOpen = true)}>{m.find_all_traits()}</Chip>

{#if isOpen}
  <Dialog title={m.find_what_noticed()} onclose={close}>
    <TraitChips {read} bind:tapped />
    <div><Button icon={Check} tone="main" onclick={close}>{m.done()}</Button></div>
  </Dialog>
{/if}

<style>
  div {
    position: sticky;
    bottom: 0;
    display: grid;
  }
</style>
