<!-- What a file would change about somebody: each value that goes, and each that comes. -->
<script lang="ts">
  import type { Difference } from '$lib/features/joining/joining';
  import { m } from '$lib/paraglide/messages';

  let { differences }: { differences: readonly Difference[] } = $props();
</script>

<dl class="small">
  {#each differences as { label, before, after }, place (place)}
    <dt class="soft">{label}</dt>
    <dd>
      {#if before && after}
        {m.restore_changes_to({ before, after })}
      {:else if after}
        {m.restore_adds({ after })}
      {:else}
        {m.restore_removes({ before })}
      {/if}
    </dd>
  {/each}
</dl>

<style>
  dd {
    margin-bottom: 0.375rem;
    overflow-wrap: anywhere;
  }
</style>
