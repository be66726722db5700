<!-- Shows the days on which the user practised this week, and the cards that they missed. -->
<script lang="ts">
  import PersonRow from '$lib/core/people/display/PersonRow.svelte';
  import type { Person } from '$lib/core/people/person';
  import { PRACTICE_DAYS, type Try } from '$lib/core/people/tries';
  import ClosedQuestion from '$lib/features/notes/ClosedQuestion.svelte';
  import type { FiledQuestion } from '$lib/features/notes/questions';
  import { m } from '$lib/paraglide/messages';
  import { getLocale } from '$lib/paraglide/runtime';
  import { formatDay } from '$lib/platform/i18n/format';
  import { startOf, type Day } from '$lib/platform/time/day';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Section from '$lib/ui/Section.svelte';
  import { weekSoFar } from './plan';
  import { dueDay } from './schedule';

  interface Log {
    person: Person;
    /** The question that was tried. Without one, the tries were at the person's name. */
    question?: FiledQuestion;
    tries: readonly Try[];
  }

  let { logs, today }: { logs: readonly Log[]; today: Day } = $props();

  const { days, missed } = $derived(weekSoFar(logs, today, vault.records.get(PRACTICE_DAYS)));
  const count = $derived(days.filter(({ practised }) => practised).length);
</script>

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

{#if missed.length > 0}
  <Section title={m.practice_missed_this_week()}>
    <ul class="stack">
      {#each missed as { person, question, tries } (question?.cardId ?? person.id)}
        {const next = $derived(m.practice_next_on({ day: formatDay(dueDay(tries) ?? today) }))}
        {#if question}
          <li class="card">
            <p class="soft small">{m.notes_note_title({ name: person.name })} · {next}</p>
            <ClosedQuestion {question} />
          </li>
        {:else}
          <li>
            <PersonRow
              {person}
              to="/app/person/#{person.id}"
              labels={person.sample ? [m.sample_label(), next] : [next]}
            />
          </li>
        {/if}
      {/each}
    </ul>
  </Section>
{/if}

<style>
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
