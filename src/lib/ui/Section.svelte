<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, id, children }: { title: string; id?: string; children: Snippet } = $props();
  const headingId = $props.id();
</script>

<section {id} class="stack" aria-labelledby={headingId}>
  <h2 id={headingId}>{title}</h2>
  {@render children()}
</section>

<style>
  section {
    gap: 0.75rem;
    padding-top: 1rem;
    border-top: 1px solid var(--rule);
  }
  h2 {
    font-size: var(--text-body);
  }
</style>
