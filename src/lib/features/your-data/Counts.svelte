<!-- Lists how much of each kind of data Halo holds. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { getLocale } from '$lib/paraglide/runtime';
  import { problemOf } from '$lib/platform/vault/errors';
  import { PROBLEM_TEXT } from '$lib/platform/vault/problem-text';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import { takeInventory } from './inventory';
</script>

{#await takeInventory(vault.records) then rows}
  <dl class="card">
    {#each rows as { label, count } (label)}
      <div>
        <dt>{label()}</dt>
        <dd class="name">{count.toLocaleString(getLocale())}</dd>
      </div>
    {/each}
  </dl>
  <p class="soft small">{m.data_other_about()}</p>
{:catch error}
  <Notice tone="error">{PROBLEM_TEXT[problemOf(error)]()}</Notice>
{/await}

<style>
  dl {
    padding-block: 0.375rem;
  }

  div {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 1rem;
    padding-block: 0.5rem;
  }

  div + div {
    border-top: 1px solid var(--rule);
  }

  dd {
    flex: none;
  }
</style>
