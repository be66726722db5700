<!-- Asks about a value that the phone and the file have both changed, with both in view. -->
<script lang="ts">
  import type { Conflict, JoinSide, Settlement } from '$lib/features/joining/joining';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import Choice from '$lib/ui/forms/Choice.svelte';

  let { conflict, way = $bindable() }: { conflict: Conflict; way: Settlement } = $props();

  const ANSWERS = { mine: m.clash_keep, theirs: m.clash_replace, both: m.clash_keep_both };
</script>

{#snippet value(side: JoinSide, where: string)}
  {const words = $derived(conflict[side])}
  {const picture = $derived(conflict.pictures?.[side])}
  <dt class="soft small">{where}</dt>
  <dd lang={words ? languageOf(words) : undefined}>
    {#if picture}<img src={picture} alt="" width="96" height="96" />{/if}
    {words || m.conflict_deleted()}
  </dd>
{/snippet}

<div class="conflict stack">
  <p><strong>{conflict.label}</strong></p>
  <dl>
    {@render value('mine', m.conflict_here())}
    {@render value('theirs', m.conflict_there())}
  </dl>
  <Choice
    label={m.conflict_question()}
    hint={way === 'both' ? m.conflict_both_hint() : ''}
    options={conflict.ways.map((value) => ({ value, label: ANSWERS[value]() }))}
    bind:value={way}
  />
</div>

<style>
  .conflict {
    gap: 0.5rem;
    padding-top: 0.75rem;
    border-top: 1px solid var(--rule);
  }
  dd {
    overflow-wrap: anywhere;
  }
</style>
