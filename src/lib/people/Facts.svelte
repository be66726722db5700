<!-- Somebody's cues and where they were met. -->
<script lang="ts">
  import { languageOf } from '$lib/i18n/languages';
  import { m } from '$lib/paraglide/messages';
  import { CUE_KINDS, type Details } from './details';
  import { CUE_LABELS } from './labels';

  let { details }: { details: Pick<Details, 'cues' | 'whereMet'> } = $props();

  const facts = $derived(
    [
      ...CUE_KINDS.map((kind) => ({ label: CUE_LABELS[kind](), text: details.cues[kind] })),
      { label: m.where_met(), text: details.whereMet },
    ].filter(({ text }) => text),
  );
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
