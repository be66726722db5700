<!-- Every trait, for somebody who noticed one that Halo hasn't asked about. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import TraitChips from '$lib/core/traits/TraitChips.svelte';
  import type { TappedTraits, Traits } from '$lib/core/traits/traits';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';

  interface Props {
    read: Traits;
    tapped: TappedTraits;
    onclose: () => void;
  }
  let { read, tapped = $bindable(), onclose }: Props = $props();
</script>

<Dialog title={m.find_what_noticed()} {onclose}>
  <TraitChips {read} bind:tapped />
  <div><Button icon={Check} tone="main" onclick={onclose}>{m.done()}</Button></div>
</Dialog>

<style>
  div {
    position: sticky;
    bottom: 0;
    display: grid;
  }
</style>
