<!-- What an open row of today's list shows: the line, the cues, today's clothes and a few questions. -->
<script lang="ts">
  import { describeWearing } from '$lib/core/people/day-plan';
  import { LIMITS } from '$lib/core/people/details';
  import Facts from '$lib/core/people/display/Facts.svelte';
  import { factsOf } from '$lib/core/people/display/labels';
  import { spokenSummary } from '$lib/core/people/display/spoken-summary';
  import { asCorrected } from '$lib/core/people/looks/overruled';
  import type { Person } from '$lib/core/people/person';
  import { nextEventEnd } from '$lib/core/settings/event-mode';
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

  /** `wearing` is the stored "Wearing today". */
  let { person, wearing }: { person: Person; wearing: string } = $props();

  const questions = $derived(questionsIn(vault.records, person.id).slice(0, QUESTIONS_SHOWN));
  /**
   * What the user is typing, which is ahead of `wearing` while a save is under way. Like that, it
   * holds only until 05:00.
   */
  let typed = $state<{ text: string; until: number }>();
  const shown = $derived(typed && now() < typed.until ? typed.text : wearing);

  function wear(text: string): void {
    typed = { text, until: nextEventEnd(Date.now()) };
    if (text.length <= LIMITS.cue) void save(() => describeWearing(person.id, text));
  }
</script>

<div class="card stack">
  <p class="name" lang={languageOf(person.line.text)}>{person.line.text}</p>
  <Facts facts={factsOf(asCorrected(person))} />
  <Field
    label={m.today_wearing()}
    hint={m.today_wearing_hint()}
    limit={LIMITS.cue}
    autocapitalize="none"
    bind:value={() => shown, wear}
  />
  <HearButton text={spokenSummary(person)} />
  {#if questions.length > 0}
    <p class="soft small">{m.today_talked()}</p>
    {#each questions as question (question.cardId)}<ClosedQuestion {question} />{/each}
  {/if}
</div>

<style>
  .card {
    margin-block: 0.25rem 0.75rem;
  }
</style>
