<!-- One sentence that fills in the other fields as it is typed, and those fields, for checking. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { cuesOf, LIMITS } from '$lib/core/people/details';
  import { m } from '$lib/paraglide/messages';
  import Notice from '$lib/ui/Notice.svelte';
  import DictationField from '$lib/ui/voice/DictationField.svelte';
  import CueFields from '../form/CueFields.svelte';
  import { SENTENCE_LIMIT, splitSentence } from '../sentence/split';
  import { FieldFiller } from './field-filler';
  import type { AddingFlow } from './flow.svelte';

  let { flow = $bindable() }: { flow: AddingFlow } = $props();

  const { details } = $derived(flow);
  const sentence = $derived(flow.sentence.value.text);
  const parts = $derived(splitSentence(sentence.slice(0, SENTENCE_LIMIT)));
  let checking = $state(
    untrack(() => [details.note, details.whereMet, ...cuesOf(details)].some(Boolean)),
  );
  const nameKept = $derived(
    parts.name && parts.name.toLowerCase() !== details.name.trim().toLowerCase(),
  );

  function split(text: string): void {
    flow.sentence.value.text = text;
    if (text.trim().length > SENTENCE_LIMIT) return;
    new FieldFiller(flow.sentence.value.filling).fillIn(details, parts);
    checking = true;
  }
</script>

<DictationField
  label={m.sentence()}
  hint={m.sentence_hint({ limit: SENTENCE_LIMIT })}
  rows={3}
  limit={SENTENCE_LIMIT}
  bind:value={() => sentence, split}
/>
{#if checking}
  {#if sentence.trim()}
    <Notice tone="news">
      {nameKept ? m.sentence_name_kept({ name: parts.name }) : m.sentence_check()}
    </Notice>
  {/if}
  <DictationField
    label={m.note()}
    bind:value={flow.details.note}
    limit={LIMITS.note}
    autocapitalize="none"
  />
  <CueFields bind:details={flow.details} dictation />
{/if}
