<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { LIMITS } from '$lib/core/people/details';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Form from '$lib/ui/forms/Form.svelte';
  import DictationField from '$lib/ui/voice/DictationField.svelte';
  import LineFields from '../form/LineFields.svelte';
  import type { AddingFlow } from './flow.svelte';
  import StepScreen from './StepScreen.svelte';
  import WithoutFace from './WithoutFace.svelte';

  let { flow = $bindable() }: { flow: AddingFlow } = $props();
</script>

<Form onsubmit={() => flow.goTo('yes')}>
  <StepScreen {flow} step="note" title={m.note_title({ name: flow.draft.name })}>
    {#if flow.draft.note.includes('(')}<p class="soft">{m.sentence_brackets()}</p>{/if}
    <DictationField
      label={m.note()}
      hint={m.note_hint()}
      bind:value={flow.details.note}
      limit={LIMITS.note}
      autocapitalize="none"
    />
    <LineFields stored={flow.draft} bind:details={flow.details} />
    {#snippet actions()}
      <WithoutFace {flow} />
      <Button icon={ArrowRight} tone="main" type="submit">{m.continue_on()}</Button>
    {/snippet}
  </StepScreen>
</Form>
