<!-- One person on today's list. The row opens to all that the user may want to go over. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { describeWearing, planAt } from '$lib/core/people/day-plan';
  import { LIMITS } from '$lib/core/people/details';
  import Facts from '$lib/core/people/display/Facts.svelte';
  import { rowLabelsOf } from '$lib/core/people/display/labels';
  import PersonSummary from '$lib/core/people/display/PersonSummary.svelte';
  import { spokenSummary } from '$lib/core/people/display/spoken-summary';
  import type { Person } from '$lib/core/people/person';
  import ClosedQuestion from '$lib/features/notes/ClosedQuestion.svelte';
  import { questionsIn } from '$lib/features/notes/questions';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import { now } from '$lib/platform/time/clock';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Field from '$lib/ui/forms/Field.svelte';
  import HearButton from '$lib/ui/voice/HearButton.svelte';
  /** How many questions are shown, from the newest notes: enough to open a conversation with. */
  const QUESTIONS_SHOWN = 3;

  let { person, playing }: { person: Person; playing: boolean } = $props();

  const { id } = $derived(person);
  const questions = $derived(questionsIn(vault.records, id).slice(0, QUESTIONS_SHOWN));
  const stored = $derived(planAt(vault.records, id, now())?.wearing ?? '');
  /** What the user has typed, which is ahead of `stored` while a save is under way. */
  let typed = $state<string>();
  const wearing = $derived(typed ?? stored);
  let isOpen = $state(false);

  function revealWhilePlaying(row: HTMLElement): void {
    if (playing) row.scrollIntoView({ block: 'nearest' });
  }

  function wear(text: string): void {
    typed = text;
    if (text.length <= LIMITS.cue) void save(() => describeWearing(id, text));
  }
</script>

{#snippet today()}
  <strong lang={languageOf(wearing)}>
    {m.today_wearing_is({ wearing })}
  </strong>
{/snippet}

<div class="who" aria-current={playing || undefined} {@attach revealWhilePlaying}>
  <button type="button" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
    <PersonSummary {person} labels={rowLabelsOf(person)} children={wearing ? today : undefined} />
    <ChevronDown size={20} aria-hidden="true" />
  </button>
</div>
{#if isOpen}
  <div class="card stack">
    <p class="name" lang={languageOf(person.line.text)}>{person.line.text}</p>
    <Facts details={person} />
    <Field
      label={m.today_wearing()}
      hint={m.today_wearing_hint()}
      limit={LIMITS.cue}
      autocapitalize="none"
      bind:value={() => wearing, wear}
    />
    <HearButton text={spokenSummary(person)} />
    {#if questions.length > 0}
      <p class="soft small">{m.today_talked()}</p>
      {#each questions as question (question.cardId)}<ClosedQuestion {question} />{/each}
    {/if}
  </div>
{/if}

<style>
  [aria-current] {
    border-radius: 12px;
    outline: 3px solid var(--indigo);
  }
  button {
    display: flex;
    align-items: center;
    gap: 12px;
    width: 100%;
    min-height: 57px;
    padding: 4px 0;
    border: 0;
    background: none;
    text-align: start;
    cursor: pointer;
  }
  [aria-expanded='true'] > :global(svg) {
    rotate: 180deg;
  }
  .card {
    margin-bottom: 0.75rem;
  }
</style>
