<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Field from '$lib/ui/Field.svelte';
  import { CUE_KINDS, LIMITS, type Details } from './details';
  import { CUE_LABELS } from './labels';

  let { details = $bindable() }: { details: Pick<Details, 'cues' | 'whereMet'> } = $props();
</script>

{#each CUE_KINDS as kind (kind)}
  <Field
    label={CUE_LABELS[kind]()}
    bind:value={details.cues[kind]}
    limit={LIMITS.cue}
    autocapitalize="none"
  />
{/each}
<Field label={m.where_met()} bind:value={details.whereMet} limit={LIMITS.whereMet} />
