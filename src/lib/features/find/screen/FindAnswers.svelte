<!-- The traits that Find goes by, tapped or read from the words. One tap takes one back. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { traitLabel } from '$lib/core/traits/labels';
  import { afterTap, listTraits, withTaps } from '$lib/core/traits/traits';
  import type { TappedTraits, Traits } from '$lib/core/traits/traits';
  import { m } from '$lib/paraglide/messages';

  interface Props {
    read: Traits;
    tapped: TappedTraits;
    onchange: (tapped: TappedTraits) => void;
  }
  let { read, tapped, onchange }: Props = $props();

  const traits = $derived(listTraits(withTaps(read, tapped)));
</script>

{#if traits.length > 0}
  <div class="row">
    {#each traits as trait (trait.kind)}
      <button
        type="button"
        class="small"
        aria-label={m.find_take_back({ answer: traitLabel(trait) })}
        onclick={() => onchange(afterTap(tapped, read, trait))}
      >
        {traitLabel(trait)}<X size={16} aria-hidden="true" />
      </button>
    {/each}
  </div>
{/if}

<style>
  .row {
    gap: 6px;
    padding-block: 2px;
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.35em;
    min-height: 40px;
    padding: 0 10px 0 14px;
    border: 1px solid var(--indigo);
    border-radius: var(--pill);
    background: var(--indigo-wash);
    color: var(--indigo);
    cursor: pointer;
  }
</style>
