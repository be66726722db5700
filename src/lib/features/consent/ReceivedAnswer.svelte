<script lang="ts">
  import { confirmRemoval } from '$lib/core/people/confirmations';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import { receiveAnswer, type AnswerOutcome, type AnswerRefusal } from './link-answers';
  import { addressOf } from './links/address';
  import { routeFor } from './links/codec';
  import CopyLink from './links/CopyLink.svelte';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Users from '@lucide/svelte/icons/users';
  import { onMount } from 'svelte';
  import type { PayloadOf } from './links/payloads';
  import { routeAfterAnswer } from './subject';

  let { answer }: { answer: PayloadOf<'answer'> } = $props();
  let outcome = $state.raw<AnswerOutcome>();

  const REFUSALS: Record<AnswerRefusal, () => string> = {
    replayed: m.answer_replayed,
    unasked: m.answer_unasked,
    outdated: m.answer_outdated,
  };

  function receive(removalConfirmed: boolean): Promise<void> {
    return save(async () => {
      outcome = await vault.commit((edit) => receiveAnswer(edit, answer, { removalConfirmed }));
    });
  }

  async function remove(name: string): Promise<void> {
    if (await confirmRemoval(name)) await receive(true);
  }

  function titleOf(known: AnswerOutcome | undefined): string {
    if (!known) return m.answer_tab();
    if (known.result === 'refused') return m.answer_refused();
    const { name, isChild } = known;
    if (known.result === 'yes') return (isChild ? m.answer_yes_guardian : m.answer_yes)({ name });
    return (isChild ? m.answer_no_guardian : m.answer_no)({ name });
  }

  onMount(() => void receive(false));
</script>

<Screen title={titleOf(outcome)} tabTitle={m.answer_tab()} back="/app/">
  {#if outcome?.result === 'refused'}
    <Notice tone="error">{REFUSALS[outcome.because]()}</Notice>
    {#if outcome.because === 'unasked'}<CopyLink text={addressOf(routeFor(answer))} />{/if}
  {:else if outcome}
    {const TEXT = { yes: m.answer_saved, no: m.answer_deleted, withdrawing: m.answer_withdrawal }}
    <Notice tone="news">{TEXT[outcome.result]({ name: outcome.name })}</Notice>
  {/if}
  {#snippet actions()}
    {#if outcome?.result === 'yes'}
      <Button icon={ArrowRight} tone="main" to={routeAfterAnswer(vault.records, outcome.id)}>
        {m.continue_on()}
      </Button>
    {:else if outcome?.result === 'withdrawing'}
      {const { name } = $derived(outcome)}
      <Button icon={Trash} tone="danger" onclick={() => remove(name)}>
        {m.remove_action({ name })}
      </Button>
    {:else}
      <Button icon={Users} tone="main" to="/app/">{m.back_to_people()}</Button>
    {/if}
  {/snippet}
</Screen>
