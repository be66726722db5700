<!-- News above the screen, with the one thing to do about it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { text, children }: { text: string; children: Snippet } = $props();
</script>

<aside class="row small" aria-label={text}>
  <p role="status">{text}</p>
  {@render children()}
</aside>

<style>
  aside {
    justify-content: center;
    gap: 0.25rem 1rem;
    padding: 0.25rem var(--gutter);
    border-bottom: 1px solid var(--rule);
    background: var(--raised);
  }
</style>
