<!--
  The frame around each step of adding somebody, with the progress and a way to discard the draft.
-->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Snippet } from 'svelte';
  import { discardDraft, DRAFT } from '$lib/core/people/drafts/draft';
  import { routeTo, STEPS, type AddingStep } from '$lib/core/people/drafts/steps';
  import { m } from '$lib/paraglide/messages';
  import { go } from '$lib/platform/i18n/navigation';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import Steps from '$lib/ui/Steps.svelte';
  import FacesLeft from '../form/FacesLeft.svelte';
  import type { AddingFlow } from './flow.svelte';

  interface Props {
    flow: AddingFlow;
    step: AddingStep;
    title: string;
    children: Snippet;
    actions?: Snippet;
  }

  let { flow, step, title, children, actions }: Props = $props();
  const index = $derived(STEPS.indexOf(step));
  const previous = $derived(STEPS[index - 1]);

  async function discard(): Promise<void> {
    const { id, name } = flow.draft;
    const question = {
      title: name ? m.draft_discard_title({ name }) : m.draft_discard(),
      consequence: m.draft_discard_consequence(),
      action: m.draft_discard(),
      icon: Trash,
    };
    if (await confirmFirst(question)) await save(() => discardDraft(id).then(() => go('/app/')));
  }
</script>

<Screen
  {title}
  tabTitle={m.add_someone()}
  back={previous ? routeTo(flow.id, previous) : '/app/'}
  isStep
  {actions}
>
  {#snippet above()}<Steps step={index + 1} total={STEPS.length} />{/snippet}
  {@render children()}
  {#if step === 'yes'}<FacesLeft />{/if}
  {#if vault.records.entry(DRAFT, flow.id)}
    <Button icon={Trash} tone="quiet" onclick={discard}>{m.draft_discard()}</Button>
  {/if}
</Screen>
