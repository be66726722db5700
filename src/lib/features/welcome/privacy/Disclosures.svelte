<script lang="ts">
  import type { Disclosure } from './disclosure';

  let { items }: { items: readonly Disclosure[] } = $props();
</script>

<ul class="stack">
  {#each items as { title, text, names = [] } (text)}
    <li>
      {#if title}<h3>{title()}</h3>{/if}
      <p>{text()}</p>
      <p class="row">
        {#each names as name (name)}<code class="soft" lang="en" translate="no">{name}</code>{/each}
      </p>
    </li>
  {/each}
</ul>

<style>
  li {
    display: grid;
    gap: 0.25rem;
  }
  h3 {
    font-size: inherit;
  }
  code {
    padding: 0.1em 0.5em;
    border: 1px solid var(--rule);
    border-radius: 6px;
    background: var(--raised);
    font-size: 0.8125rem;
  }
</style>
