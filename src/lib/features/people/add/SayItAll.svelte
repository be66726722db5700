<!-- One sentence that fills in the other fields as it is typed, and those fields, for checking. -->
<script lang="ts">
  import { SENTENCE_LIMIT, splitSentence } from '$lib/core/language/sentence/split';
  import CueFields from '$lib/core/people/CueFields.svelte';
  import { cuesOf, LIMITS, type Details } from '$lib/core/people/details';
  import { m } from '$lib/paraglide/messages';
  import Notice from '$lib/ui/Notice.svelte';
  import { untrack } from 'svelte';
  import DictationField from '$lib/ui/voice/DictationField.svelte';
  import { FieldFiller } from './field-filler';

  let { details = $bindable() }: { details: Details } = $props();
  const filler = new FieldFiller();
  let sentence = $state('');
  let parts = $state.raw(splitSentence(''));
  let checking = $state(
    untrack(() => [details.note, details.whereMet, ...cuesOf(details)].some(Boolean)),
  );
  const nameKept = $derived(
    parts.name && parts.name.toLowerCase() !== details.name.trim().toLowerCase(),
  );

  function split(text: string): void {
    sentence = text;
    if (text.trim().length > SENTENCE_LIMIT) return;
    parts = splitSentence(text);
    filler.fillIn(details, parts);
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
    bind:value={details.note}
    limit={LIMITS.note}
    autocapitalize="none"
  />
  <CueFields bind:details dictation />
{/if}
