<!-- A field for what the chips can't say, where each clause will go, and the cues already held. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { CUE_KINDS, LIMITS, type Cues } from '$lib/core/people/details';
  import { CUE_LABELS } from '$lib/core/people/display/labels';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import CoveringSelect from '$lib/ui/forms/CoveringSelect.svelte';
  import Field from '$lib/ui/forms/Field.svelte';
  import DictationField from '$lib/ui/voice/DictationField.svelte';
  import { CLAUSE_HOMES, WORDS_LIMIT } from './words';
  import type { ClauseHome, Filing, TypedWords } from './words';

  interface Props {
    /** The cues as they are stored. */
    cues: Cues;
    typed: TypedWords;
    clauses: Filing['clauses'];
  }
  let { cues, typed = $bindable(), clauses }: Props = $props();

  const LABELS: Record<ClauseHome, () => string> = { ...CUE_LABELS, notes: m.describe_in_note };
</script>

<DictationField
  label={m.describe_words()}
  bind:value={typed.text}
  limit={WORDS_LIMIT}
  autocapitalize="none"
  compact
/>
{#if clauses.length > 0}
  <ul class="row small">
    {#each clauses as clause, at (at)}
      <li>
        <span aria-hidden="true">
          <span class="soft">{LABELS[clause.to]()}:</span>
          <span lang={languageOf(clause.text)}>{clause.text}</span>
        </span>
        <ChevronDown size={18} aria-hidden="true" />
        <CoveringSelect
          label={m.sentence_place_of({ words: clause.text })}
          value={clause.to}
          options={CLAUSE_HOMES}
          labels={LABELS}
          onpick={(to) => typed.moves.push({ text: clause.text, to })}
        />
      </li>
    {/each}
  </ul>
{/if}
{#each CUE_KINDS.filter((kind) => cues[kind] || kind in typed.corrections) as kind (kind)}
  <Field
    label={CUE_LABELS[kind]()}
    bind:value={
      () => typed.corrections[kind] ?? cues[kind], (cue) => (typed.corrections[kind] = cue)
    }
    limit={LIMITS.cue}
    autocapitalize="none"
  />
{/each}

<style>
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.35em;
    min-height: 44px;
    padding: 0.25em 10px 0.25em 14px;
    border: 1px solid var(--outline);
    border-radius: 22px;
  }
  li:has(:focus-visible) {
    outline: 3px solid var(--indigo);
  }
</style>
