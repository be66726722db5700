<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import CueFields from '$lib/people/CueFields.svelte';
  import LookAlikeWarning from '$lib/people/LookAlikeWarning.svelte';
  import { save } from '$lib/storage/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Form from '$lib/ui/Form.svelte';
  import Check from '@lucide/svelte/icons/check';
  import { finishDraft } from './draft';
  import type { Flow } from './flow.svelte';
  import StepScreen from './StepScreen.svelte';

  let { flow = $bindable() }: { flow: Flow } = $props();
  const { id, name, face } = $derived(flow.draft);
</script>

<Form onsubmit={() => save(() => flow.store().then(() => finishDraft(id)))}>
  <StepScreen {flow} step="cues" title={m.cues_title({ name })}>
    <LookAlikeWarning {id} {name} {face} />
    <p class="soft">{m.cues_why()}</p>
    <CueFields bind:details={flow.details} dictation />
    {#snippet actions()}
      <Button icon={Check} tone="main" type="submit">{m.add_person({ name })}</Button>
    {/snippet}
  </StepScreen>
</Form>
