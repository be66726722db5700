<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { LIMITS } from '$lib/core/people/details';
  import { faceReadiness } from '$lib/core/people/faces/face-readiness.svelte';
  import LooksFields from '$lib/core/people/looks/LooksFields.svelte';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Form from '$lib/ui/forms/Form.svelte';
  import DictationField from '$lib/ui/voice/DictationField.svelte';
  import LookAlikeWarning from '../form/LookAlikeWarning.svelte';
  import type { AddingFlow } from './flow.svelte';
  import StepScreen from './StepScreen.svelte';

  let { flow = $bindable() }: { flow: AddingFlow } = $props();
  const { id, name, face } = $derived(flow.draft);
</script>

<Form onsubmit={() => save(() => flow.finish())}>
  <StepScreen {flow} step="cues" title={m.cues_title({ name })}>
    <LookAlikeWarning {id} {name} {face} />
    <p class="soft">{m.cues_why()}</p>
    <LooksFields bind:looks={flow.details} />
    <DictationField
      label={m.where_met()}
      bind:value={flow.details.whereMet}
      limit={LIMITS.whereMet}
    />
    {#snippet actions()}
      <Button icon={Check} tone="main" type="submit" disabled={!!face && !faceReadiness.isReady}>
        {m.add_person({ name })}
      </Button>
    {/snippet}
  </StepScreen>
</Form>
