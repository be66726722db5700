<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Check from '@lucide/svelte/icons/check';
  import { hasYes, standingOf } from '$lib/core/people/consent/consent';
  import { routeTo } from '$lib/core/people/drafts/steps';
  import WaysToAsk from '$lib/features/consent/WaysToAsk.svelte';
  import { USED_CARD } from '$lib/features/helper/cards';
  import { m } from '$lib/paraglide/messages';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Toggle from '$lib/ui/forms/Toggle.svelte';
  import { takeFocus } from '$lib/ui/navigation/focus';
  import Notice from '$lib/ui/Notice.svelte';
  import type { AddingFlow } from './flow.svelte';
  import StepScreen from './StepScreen.svelte';
  import WithoutFace from './WithoutFace.svelte';

  let { flow = $bindable() }: { flow: AddingFlow } = $props();
  const { id, name, isChild, consent, face } = $derived(flow.draft);
</script>

<StepScreen {flow} step="yes" title={m.yes_title()}>
  {#if hasYes(flow.draft)}
    <div role="group" aria-label={m.yes_given({ name })} tabindex="-1" {@attach takeFocus}>
      <Notice icon={Check}>{m.yes_given({ name })}</Notice>
    </div>
  {:else}
    {#if consent && standingOf(flow.draft) === 'renamed'}
      <Notice>
        {m.ask_again_renamed({ name: consent.name })}
        {#if face}{m.yes_photos_go({ name: consent.name })}{/if}
      </Notice>
    {:else if standingOf(flow.draft) === 'reworded'}
      <Notice>{m.ask_again_reworded()}</Notice>
    {/if}
    <!--
      A helper's card doesn't say whether this is a child, and its draft can be taken up again at
      this step.
    -->
    {#if vault.records.entry(USED_CARD, id)}
      <Toggle label={m.is_child()} hint={m.is_child_hint()} bind:checked={flow.details.isChild} />
    {/if}
    <p>{isChild ? m.yes_why_child({ name }) : m.yes_why({ name })}</p>
    <WaysToAsk {id} />
  {/if}
  {#snippet actions()}
    {#if hasYes(flow.draft)}
      <Button icon={ArrowRight} tone="main" to={routeTo(id, 'photos')}>{m.continue_on()}</Button>
    {:else}
      <WithoutFace {flow} />
    {/if}
  {/snippet}
</StepScreen>
