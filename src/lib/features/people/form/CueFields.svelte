<script lang="ts">
  import { CUE_KINDS, LIMITS, type Details } from '$lib/core/people/details';
  import { CUE_LABELS } from '$lib/core/people/display/labels';
  import { m } from '$lib/paraglide/messages';
  import Field from '$lib/ui/forms/Field.svelte';
  import DictationField from '$lib/ui/voice/DictationField.svelte';

  interface Props {
    details: Pick<Details, 'cues' | 'whereMet'>;
    /** Offers dictation. It asks first, so the page must have Confirmation. */
    dictation?: boolean;
  }

  let { details = $bindable(), dictation = false }: Props = $props();
  const Entry = $derived(dictation ? DictationField : Field);
</script>

{#each CUE_KINDS as kind (kind)}
  <Entry
    label={CUE_LABELS[kind]()}
    bind:value={details.cues[kind]}
    limit={LIMITS.cue}
    autocapitalize="none"
  />
{/each}
<Entry label={m.where_met()} bind:value={details.whereMet} limit={LIMITS.whereMet} />
