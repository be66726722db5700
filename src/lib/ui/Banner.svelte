<!-- News above the screen, with the one thing to do about it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { text, children }: { text: string; children: Snippet } = $props();
</script>

<aside class="row" aria-label={text}>
  <p role="status">{text}</p>
  {@render children()}
</aside>

<style>
  aside {
    justify-content: center;
    gap: 0.5rem 1rem;
    padding: 0.5rem var(--gutter);
    background: var(--indigo-wash);
  }
</style>
