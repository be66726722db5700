<!-- Somebody's tapped traits, their cues and where they were met. -->
<script lang="ts">
  import { languageOf } from '$lib/platform/i18n/languages';
  import type { Details } from '../details';
  import { factsOf } from './labels';

  let { details }: { details: Details } = $props();

  const facts = $derived(factsOf(details));
</script>

{#if facts.length > 0}
  <dl>
    {#each facts as { label, text } (label)}
      <dt class="soft small">{label}</dt>
      <dd lang={languageOf(text)}>{text}</dd>
    {/each}
  </dl>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(40%) 1fr;
    align-items: baseline;
    gap: 0.375rem 1rem;
  }
</style>
