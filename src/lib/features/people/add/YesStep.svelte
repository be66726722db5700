<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Check from '@lucide/svelte/icons/check';
  import { hasYes } from '$lib/core/people/consent';
  import WaysToAsk from '$lib/features/consent/WaysToAsk.svelte';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import type { AddingFlow } from './flow.svelte';
  import { routeTo } from './steps';
  import StepScreen from './StepScreen.svelte';

  let { flow = $bindable() }: { flow: AddingFlow } = $props();
  const { id, name, isChild } = $derived(flow.draft);
</script>

<StepScreen {flow} step="yes" title={m.yes_title()}>
  {#if hasYes(flow.draft)}
    <Notice icon={Check}>{m.yes_given({ name })}</Notice>
  {:else}
    <p>{isChild ? m.yes_why_child({ name }) : m.yes_why({ name })}</p>
    <WaysToAsk {id} />
  {/if}
  {#snippet actions()}
    {#if hasYes(flow.draft)}
      <Button icon={ArrowRight} tone="main" to={routeTo(id, 'photos')}>{m.continue_on()}</Button>
    {/if}
  {/snippet}
</StepScreen>
