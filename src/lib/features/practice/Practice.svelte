<!-- What is due and how the week went, or the round that is under way. -->
<script lang="ts">
  import Image from '@lucide/svelte/icons/image';
  import Play from '@lucide/svelte/icons/play';
  import Shirt from '@lucide/svelte/icons/shirt';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { untrack } from 'svelte';
  import { hasClip } from '$lib/core/people/clips/clips';
  import EmptyPeople from '$lib/core/people/display/EmptyPeople.svelte';
  import PersonRow from '$lib/core/people/display/PersonRow.svelte';
  import { everybody } from '$lib/core/people/people';
  import { addSamples } from '$lib/core/people/samples/samples';
  import { NOTE } from '$lib/features/notes/note';
  import { QUESTIONS } from '$lib/features/notes/questions';
  import { m } from '$lib/paraglide/messages';
  import { formatDay } from '$lib/platform/i18n/format';
  import { currentFragment, go } from '$lib/platform/i18n/navigation';
  import { now } from '$lib/platform/time/clock';
  import { dayOf, type Day } from '$lib/platform/time/day';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/forms/Choice.svelte';
  import LongList from '$lib/ui/LongList.svelte';
  import Substep from '$lib/ui/navigation/Substep.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import Section from '$lib/ui/Section.svelte';
  import { cardsFor, hasPhoto, type PracticeCard } from './cards';
  import LastDue from './LastDue.svelte';
  import { triesOf, withTries } from './log';
  import { lastWay, planFor } from './plan';
  import { questionCardsFor } from './question-cards';
  import Round from './Round.svelte';
  import { asksFor } from '$lib/core/people/circles/selection';
  import { shuffled } from './shuffle';
  import ThisWeek from './ThisWeek.svelte';

  const today = $derived(dayOf(now()));
  /** When the card that was last rated is next due. */
  let lastDue = $state<Day>();
  let round = $state.raw<string[]>();
  /** Whether another screen asked for this round. Back then leads to that screen. */
  let wasAskedFor = $state(false);

  const people = $derived(everybody());
  const logs = $derived(people.map((person) => ({ person, tries: triesOf(person.id) })));
  let from = $state(untrack(() => lastWay(logs)));
  const names = $derived(
    cardsFor(people, from, (id) =>
      hasClip(
        untrack(() => vault.records),
        id,
        'greeting',
      ),
    ),
  );
  const notes = $derived(vault.records.all(NOTE));
  const stored = $derived(vault.records.all(QUESTIONS));
  // The cards are remade when the notes or questions change, not on every commit: a try changes
  // neither list.
  const questions = $derived(
    notes.length > 0 && stored.length > 0
      ? questionCardsFor(
          people,
          untrack(() => vault.records),
        )
      : [],
  );
  const cards = $derived([...names, ...questions]);
  const leftOut = $derived.by(() => {
    const withCard = new Set(names.map(({ id }) => id));
    return people.filter(({ id }) => !withCard.has(id));
  });
  const plan = $derived(planFor(withTries(cards), today));
  const namesDue = $derived(planFor(withTries(names), today).dueCount);
  const [headline = m.practice_none_due(), alsoDue] = $derived([
    ...(namesDue > 0 ? [m.practice_due({ count: namesDue })] : []),
    ...(plan.dueCount > namesDue
      ? [m.practice_questions_due({ count: plan.dueCount - namesDue })]
      : []),
  ]);

  function start(chosen: readonly PracticeCard[], byAddress = false): void {
    lastDue = undefined;
    wasAskedFor = byAddress;
    round = shuffled(chosen).map(({ id }) => id);
  }

  function startWithSamples(byAddress: boolean): Promise<void> {
    return save(async () => {
      await addSamples();
      // The fragment is dropped, or a reload would bring back samples that the user has since
      // removed.
      if (byAddress) await go('/app/practice/', { replaceState: true });
      start(
        names.filter(({ person }) => person.sample),
        byAddress,
      );
    });
  }

  /**
   * Starts a round of the group, today's list or note that the fragment names, whether due or not.
   */
  async function startWith(fragment: string): Promise<void> {
    const chosen = cards.filter((card) =>
      card.from === 'note' ? card.question.source.id === fragment : asksFor(fragment, card.person),
    );
    if (chosen.length === 0) return;
    start(chosen, true);
    await go('/app/practice/', { replaceState: true });
  }

  $effect(() => {
    const asked = currentFragment();
    untrack(() => {
      if (asked === 'samples') void startWithSamples(true);
      else if (asked) void startWith(asked);
    });
  });
</script>

{#if round}
  {#if !wasAskedFor}<Substep onback={() => (round = undefined)} />{/if}
  <Round ids={round} {cards} {people} bind:lastDue onend={() => (round = undefined)} />
{:else}
  <Screen title={m.practice_title()}>
    {#if people.length === 0}
      <EmptyPeople text={m.practice_empty()} />
    {:else if cards.length > 0}
      <LastDue day={lastDue} />
      <div>
        <h2>{headline}</h2>
        {#if alsoDue}<p>{alsoDue}</p>{/if}
        {#if plan.nextDay}
          <p class="soft">{m.practice_next_due({ day: formatDay(plan.nextDay) })}</p>
        {/if}
      </div>
      {#if people.some(hasPhoto)}
        <Choice
          label={m.practice_from()}
          bind:value={from}
          options={[
            { value: 'cues', label: m.practice_from_cues(), icon: Shirt },
            { value: 'photo', label: m.practice_from_photos(), icon: Image },
          ]}
        />
      {/if}
      <ThisWeek logs={[...logs, ...withTries(questions)]} {today} />
    {/if}
    {#if leftOut.length > 0}
      <Section title={m.practice_needs_cue()}>
        <p class="soft">{m.practice_needs_cue_why()}</p>
        <LongList items={leftOut} keyOf={({ id }) => id}>
          {#snippet row(person)}<PersonRow {person} to="/app/person/edit/#{person.id}" />{/snippet}
        </LongList>
      </Section>
    {/if}

    {#snippet actions()}
      {#if cards.length > 0}
        <Button icon={Play} tone="main" onclick={() => start(plan.round)}>
          {plan.dueCount > 0 ? m.practice_start() : m.practice_anyway()}
        </Button>
      {:else}
        <Button icon={UserPlus} tone="main" to="/app/add/">{m.add_someone()}</Button>
        <Button icon={Sparkles} onclick={() => startWithSamples(false)}>
          {m.practice_with_samples()}
        </Button>
      {/if}
    {/snippet}
  </Screen>
{/if}
