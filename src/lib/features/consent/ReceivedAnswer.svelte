<!-- Applies an answer that came by link, and shows the user what came of it. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Users from '@lucide/svelte/icons/users';
  import { onMount } from 'svelte';
  import { addressOf } from '$lib/core/links/address';
  import { routeFor } from '$lib/core/links/codec';
  import CopyLink from '$lib/core/links/CopyLink.svelte';
  import type { PayloadOf } from '$lib/core/links/payloads';
  import { findPerson } from '$lib/core/people/people';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { markDeadEnd } from '$lib/ui/navigation/way-back.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import AfterNo from './AfterNo.svelte';
  import { placeNo, saveAnswer, type AnswerOutcome, type AnswerRefusal } from './link-answers';
  import RecordNo from './RecordNo.svelte';
  import { requestWith } from './requests';
  import { routeAfterAnswer, subjectOf } from './subject';
  import WhoSaidNo from './WhoSaidNo.svelte';

  let { answer }: { answer: PayloadOf<'answer'> } = $props();

  let outcome = $state.raw<AnswerOutcome>();

  const REFUSALS: Record<AnswerRefusal, () => string> = {
    replayed: m.answer_replayed,
    unasked: m.answer_unasked,
    outdated: m.answer_outdated,
  };

  function showOutcomeOf(action: () => Promise<AnswerOutcome>): Promise<void> {
    return save(async () => {
      outcome = await action();
    });
  }

  function titleOf(known: AnswerOutcome | undefined): string {
    if (!known) return m.answer_tab();
    if (known.result === 'refused') return m.answer_refused();
    if (known.result === 'gone' || known.result === 'unplaced') return m.answer_somebody_no();
    const { name, isChild } = known;
    if (known.result === 'yes') return (isChild ? m.answer_yes_guardian : m.answer_yes)({ name });
    return (isChild ? m.answer_no_guardian : m.answer_no)({ name });
  }

  /**
   * The person whose answer this is. After a reload the answer has counted already, and the user
   * still needs a way on.
   */
  const asked = $derived.by(() => {
    const request = requestWith(vault.records, answer.token);
    return request && subjectOf(vault.records, request.id);
  });

  onMount(markDeadEnd);
  onMount(() => void showOutcomeOf(() => saveAnswer(answer)));
</script>

<Screen title={titleOf(outcome)} tabTitle={m.answer_tab()} back="/app/">
  {#if outcome?.result === 'refused' && !answer.yes && asked?.consent}
    <!-- A No that is given again makes the very same link, so only the user can tell it from the old. -->
    <Notice tone="error">{m.answer_no_again()}</Notice>
    <RecordNo
      name={asked.name}
      onconfirm={() => showOutcomeOf(() => placeNo(answer.token, asked.id))}
    />
  {:else if outcome?.result === 'refused'}
    <Notice tone="error">{REFUSALS[outcome.because]()}</Notice>
    {#if outcome.because === 'unasked'}<CopyLink text={addressOf(routeFor(answer))} />{/if}
  {:else if outcome?.result === 'unplaced'}
    <WhoSaidNo onpick={(id) => showOutcomeOf(() => placeNo(answer.token, id))} />
    <p class="soft">{m.answer_elsewhere()}</p>
    <CopyLink text={addressOf(routeFor(answer))} />
  {:else if outcome?.result === 'gone'}
    <Notice tone="news">{m.answer_gone()}</Notice>
  {:else if outcome?.result === 'yes'}
    <Notice tone="news">{m.answer_saved({ name: outcome.name })}</Notice>
  {:else if outcome}
    {const person = $derived(findPerson(outcome.id))}
    {#if person}
      <AfterNo {person} />
    {:else}
      <Notice tone="news">{m.answer_deleted({ name: outcome.name })}</Notice>
    {/if}
  {/if}
  {#snippet actions()}
    {#if asked && (outcome?.result === 'yes' || outcome?.result === 'refused')}
      <Button icon={ArrowRight} tone="main" to={routeAfterAnswer(vault.records, asked.id)}>
        {m.continue_on()}
      </Button>
    {:else}
      <Button icon={Users} to="/app/">{m.back_to_people()}</Button>
    {/if}
  {/snippet}
</Screen>
