<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { LIMITS } from '$lib/core/people/details';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Form from '$lib/ui/forms/Form.svelte';
  import Toggle from '$lib/ui/forms/Toggle.svelte';
  import DictationField from '$lib/ui/voice/DictationField.svelte';
  import type { AddingFlow } from './flow.svelte';
  import SayItAll from './SayItAll.svelte';
  import StepScreen from './StepScreen.svelte';
  import WithoutFace from './WithoutFace.svelte';

  let { flow = $bindable() }: { flow: AddingFlow } = $props();
  const { details } = $derived(flow);
  let tried = $state(false);
</script>

<Form check={() => (tried = true)} onsubmit={() => flow.goTo('note')}>
  <StepScreen {flow} step="name" title={m.name_title()}>
    <DictationField
      label={m.name()}
      bind:value={details.name}
      limit={LIMITS.name}
      autocapitalize="words"
      error={tried && !flow.draft.name ? m.name_needed() : undefined}
    />
    <Toggle label={m.is_child()} hint={m.is_child_hint()} bind:checked={details.isChild} />
    <div class="extra"><SayItAll bind:flow /></div>
    {#snippet actions()}
      <WithoutFace {flow} onrefuse={() => (tried = true)} />
      <Button icon={ArrowRight} tone="main" type="submit">{m.continue_on()}</Button>
    {/snippet}
  </StepScreen>
</Form>
