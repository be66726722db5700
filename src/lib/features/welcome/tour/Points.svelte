<script lang="ts">
  import type { Icon } from '$lib/ui/icon';

  let { points }: { points: readonly { icon: Icon; title?: string; text: string }[] } = $props();
</script>

<ul class="stack">
  {#each points as { icon: Glyph, title, text } (Glyph)}
    <li>
      <span class="glyph"><Glyph aria-hidden="true" /></span>
      <p>
        {#if title}<strong class="name">{title}</strong>{/if}{text}
      </p>
    </li>
  {/each}
</ul>

<style>
  ul {
    gap: 1.25rem;
  }
  li {
    display: flex;
    gap: 16px;
  }
  /* A lozenge, as a printing block leaves it. */
  .glyph {
    display: grid;
    flex: none;
    place-items: center;
    width: 60px;
    height: 60px;
    background: var(--indigo);
    color: var(--on-indigo);
    clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%);
  }
  li:nth-child(even) .glyph {
    background: var(--madder);
  }
  strong {
    display: block;
  }
</style>
