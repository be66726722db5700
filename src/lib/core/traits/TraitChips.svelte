<!-- Every trait as a chip. Those read from the words are down already, and one tap corrects them. -->
<script lang="ts">
  import Chip from '$lib/ui/Chip.svelte';
  import { TRAIT_KIND_LABELS, traitLabel } from './labels';
  import { afterTap, TRAIT_KINDS, valuesOf, withTaps } from './traits';
  import type { TappedTraits, Traits } from './traits';

  interface Props {
    /** What the user's words say. */
    read: Traits;
    tapped: TappedTraits;
  }
  let { read, tapped = $bindable() }: Props = $props();

  const traits = $derived(withTaps(read, tapped));
</script>

{#each TRAIT_KINDS as kind (kind)}
  <div class="row" role="group" aria-label={TRAIT_KIND_LABELS[kind]()}>
    {#each valuesOf(kind) as value (value)}
      <Chip
        pressed={traits[kind] === value}
        onclick={() => (tapped = afterTap(tapped, read, { kind, value }))}
      >
        {traitLabel({ kind, value })}
      </Chip>
    {/each}
  </div>
{/each}
