<script lang="ts">
  import Avatar from '$lib/core/people/Avatar.svelte';
  import Facts from '$lib/core/people/Facts.svelte';
  import type { Person } from '$lib/core/people/person';
  import { spokenSummary } from '$lib/core/people/spoken-summary';
  import ClosedQuestion from '$lib/features/notes/ClosedQuestion.svelte';
  import { questionsIn } from '$lib/features/notes/questions';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import HearButton from '$lib/ui/voice/HearButton.svelte';

  /** From the newest notes: enough to open a conversation with. */
  const QUESTIONS_SHOWN = 3;

  let { person, playing }: { person: Person; playing: boolean } = $props();
  const questions = $derived(questionsIn(vault.records, person.id).slice(0, QUESTIONS_SHOWN));
</script>

<li
  class="card stack"
  aria-current={playing || undefined}
  {@attach (card) => void (playing && card.scrollIntoView({ block: 'nearest' }))}
>
  <div class="who">
    <Avatar {person} />
    <div>
      <p class="name" lang={languageOf(person.line.text)}>{person.line.text}</p>
      {#if person.sample}<span class="tag">{m.sample_label()}</span>{/if}
      {#if person.neverWhisper}<span class="tag">{m.never_whisper()}</span>{/if}
    </div>
    <HearButton text={spokenSummary(person)} about={person.name} />
  </div>
  <Facts details={person} />
  {#if questions.length > 0}
    <div class="stack talked">
      <p class="soft small">{m.today_talked()}</p>
      {#each questions as question (question.cardId)}<ClosedQuestion {question} />{/each}
    </div>
  {/if}
</li>

<style>
  [aria-current] {
    outline: 3px solid var(--indigo);
  }
  .talked {
    padding-top: 0.75rem;
    border-top: 1px solid var(--rule);
  }
  .talked > p {
    margin-bottom: -0.75rem;
  }
  .who {
    display: flex;
    align-items: center;
    flex-wrap: wrap;
    gap: 0.5rem 14px;
  }
  .who div {
    flex: 1 1 7rem;
  }
</style>
