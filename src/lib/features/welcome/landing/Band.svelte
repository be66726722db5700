<!-- One section of the page: a dyed ground from edge to edge, a heading and its content. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    lead?: string;
    dye?: 'cotton' | 'resist' | 'indigo' | 'iron';
    /** On a wide screen, puts the heading beside the content. */
    split?: boolean;
    /** Content that stays with the heading. */
    intro?: Snippet;
    children: Snippet;
  }

  let { title, lead, dye = 'cotton', split, intro, children }: Props = $props();
</script>

<section class={[dye, { 'on-iron': dye === 'indigo' || dye === 'iron' }]}>
  <div class={['measure', { split }]}>
    <div class="heading stack">
      <h2>{title}</h2>
      {#if lead}<p class="soft">{lead}</p>{/if}
      {@render intro?.()}
    </div>
    <div>{@render children()}</div>
  </div>
</section>

<style>
  section {
    padding-block: clamp(52px, 8vw, 112px);
    background: var(--ground);
  }
  .resist {
    --ground: light-dark(var(--resist), #1f1e24);
  }
  .indigo {
    --ground: #1a2a4e;
    --ink-soft: #cdd3e2;
  }
  .measure {
    display: grid;
    gap: clamp(28px, 4vw, 56px) clamp(40px, 7vw, 96px);
  }
  .heading {
    max-width: 40rem;
  }
  h2 {
    font-size: var(--text-section);
  }
  @media (min-width: 56em) {
    .split {
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
