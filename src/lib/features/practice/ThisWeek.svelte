<!-- Shows the days on which the user practised this week, and the cards that they missed. -->
<script lang="ts">
  import PersonRow from '$lib/core/people/display/PersonRow.svelte';
  import { PRACTICE_DAYS } from '$lib/core/people/tries';
  import ClosedQuestion from '$lib/features/notes/ClosedQuestion.svelte';
  import { m } from '$lib/paraglide/messages';
  import { getLocale } from '$lib/paraglide/runtime';
  import { formatDay } from '$lib/platform/i18n/format';
  import { startOf, type Day } from '$lib/platform/time/day';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import LongList from '$lib/ui/LongList.svelte';
  import Section from '$lib/ui/Section.svelte';
  import { triesOf } from './log';
  import { dueDay } from './schedule';
  import type { Scope } from './scope';
  import { weekSoFar } from './week';

  let { scope, today }: { scope: Scope; today: Day } = $props();

  /** Each log, with the question that was tried. Without one, the tries were at the person's name. */
  const logs = $derived(
    [
      ...scope.people.map((person) => ({ id: person.id, person, question: undefined })),
      ...scope.cards.filter((card) => card.from === 'note'),
    ].map(({ id, person, question }) => ({ id, person, question, tries: triesOf(id) })),
  );
  const { days, missed } = $derived(weekSoFar(logs, today, vault.records.get(PRACTICE_DAYS)));
  const count = $derived(days.filter(({ practised }) => practised).length);
</script>

{#if count > 0}
  <div class="card stack">
    <p>{m.practice_days({ count })}</p>
    <div class="days soft small" aria-hidden="true">
      {#each days as { day, practised } (day)}
        <span class={{ practised, today: day === today }}>
          {startOf(day).toLocaleDateString(getLocale(), { weekday: 'narrow' })}
        </span>
      {/each}
    </div>
  </div>
{/if}

{#if missed.length > 0}
  <Section title={m.practice_missed_this_week()}>
    <LongList items={missed} keyOf={({ id }) => id}>
      {#snippet row({ person, question, tries })}
        {const next = $derived(m.practice_next_on({ day: formatDay(dueDay(tries) ?? today) }))}
        {#if question}
          <div class="question">
            <p class="soft small">{m.notes_note_title({ name: person.name })} · {next}</p>
            <ClosedQuestion {question} />
          </div>
        {:else}
          <PersonRow
            {person}
            to="/app/person/#{person.id}"
            labels={person.sample ? [m.sample_label(), next] : [next]}
          />
        {/if}
      {/snippet}
    </LongList>
  </Section>
{/if}

<style>
  .question {
    padding-block: 0.75rem;
  }
  .days {
    display: flex;
    justify-content: space-between;
  }
  span {
    display: grid;
    flex: 1;
    justify-items: center;
    gap: 0.5rem;
  }
  span::before {
    content: '';
    width: 14px;
    height: 14px;
    box-sizing: border-box;
    border: 1.5px solid var(--edge);
    rotate: 45deg;
  }
  .practised::before {
    border: 7px solid var(--madder);
  }
  .today {
    color: var(--ink);
    font-weight: 700;
    text-decoration: underline;
    text-underline-offset: 0.3em;
  }
</style>
