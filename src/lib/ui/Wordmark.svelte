<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Ring from './Ring.svelte';
</script>

<span class="wordmark name"><span class="mark"><Ring /></span>{m.halo()}</span>

<style>
  .wordmark {
    display: inline-flex;
    align-items: center;
    gap: 0.45em;
    min-height: var(--icon-control);
  }
  .mark {
    --ring-weight: 16;
    width: 1.1em;
  }
</style>
