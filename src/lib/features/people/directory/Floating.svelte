<!-- Holds one control under the thumb, over the corner of a list, and gives it room at the end. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div class="corner"><div class="pill">{@render children()}</div></div>

<style>
  .corner {
    position: sticky;
    /* Clear of the Whisper button, which stands out of the tab bar. */
    bottom: calc(var(--tab-bar, 0px) + 24px);
    display: flex;
    justify-content: end;
    margin-top: auto;
    padding-top: 1rem;
    pointer-events: none;
  }
  .pill {
    display: flex;
    gap: 2px;
    border-radius: var(--pill);
    background: var(--ground);
    box-shadow:
      0 0 0 3px var(--ground),
      0 4px 14px rgb(0 0 0 / 0.3);
    pointer-events: auto;
  }
</style>
