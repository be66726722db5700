<!-- What is due, how the week went, and who still needs a cue. -->
<script lang="ts">
  import Image from '@lucide/svelte/icons/image';
  import Play from '@lucide/svelte/icons/play';
  import Shirt from '@lucide/svelte/icons/shirt';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import Avatar from '$lib/core/people/display/Avatar.svelte';
  import EmptyPeople from '$lib/core/people/display/EmptyPeople.svelte';
  import { m } from '$lib/paraglide/messages';
  import { formatDay } from '$lib/platform/i18n/format';
  import { now } from '$lib/platform/time/clock';
  import { dayOf } from '$lib/platform/time/day';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/forms/Choice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import { hasPhoto, type Way } from './cards/deck';
  import LastDue from './LastDue.svelte';
  import NeedCues from './NeedCues.svelte';
  import { planFor } from './plan';
  import { startRound } from './round/keep-round';
  import type { Scope } from './scope';
  import ThisWeek from './ThisWeek.svelte';

  /** How many figures of those who are waiting fit in a row on a phone. */
  const FIGURES_SHOWN = 5;

  interface Props {
    scope: Scope;
    way: Way;
    /** The card that was rated last, if a round has just ended. */
    lastId: string | undefined;
    onsamples: () => void;
  }
  let { scope, way = $bindable(), lastId, onsamples }: Props = $props();

  const { people, cards, withoutCard, deck } = $derived(scope);
  const today = $derived(dayOf(now()));
  const { due, unmet, nextDay } = $derived(planFor(cards, vault.records, today));
  const namesDue = $derived(due.filter(({ from }) => from !== 'note'));
  const waiting = $derived(
    (
      [
        [m.practice_due, namesDue.length],
        [m.practice_unmet, unmet.length],
        [m.practice_questions_due, due.length - namesDue.length],
      ] as const
    ).flatMap(([message, count]) => (count > 0 ? message({ count }) : [])),
  );
  const canStart = $derived(cards.length > 0 || withoutCard.some(({ id }) => deck.isDescribed(id)));
</script>

<Screen title={m.practice_title()}>
  {#if people.length === 0}
    <EmptyPeople text={m.practice_empty()} />
  {:else if cards.length > 0}
    <div class="row figures">
      {#each [...namesDue, ...unmet].slice(0, FIGURES_SHOWN) as { id, person } (id)}
        <Avatar {person} size={60} unnamed figureOnly />
      {/each}
    </div>
    <div>
      <h2>{waiting[0] ?? m.practice_none_due()}</h2>
      {#each waiting.slice(1) as line (line)}<p>{line}</p>{/each}
      {#if nextDay && waiting.length === 0}
        <p class="soft">{m.practice_next_due({ day: formatDay(nextDay) })}</p>
      {/if}
      <LastDue id={lastId} />
    </div>
    {#if people.some(hasPhoto)}
      <Choice
        label={m.practice_from()}
        bind:value={way}
        options={[
          { value: 'cues', label: m.practice_from_cues(), icon: Shirt },
          { value: 'photo', label: m.practice_from_photos(), icon: Image },
        ]}
      />
    {/if}
    <ThisWeek {scope} {today} />
  {/if}
  {#if withoutCard.length > 0}<NeedCues people={withoutCard} />{/if}

  {#snippet actions()}
    {#if canStart}
      <Button icon={Play} tone="main" onclick={() => startRound(scope)}>
        {nextDay && waiting.length === 0 ? m.practice_anyway() : m.practice_start()}
      </Button>
    {:else}
      <Button icon={UserPlus} tone="main" to="/app/add/">{m.add_someone()}</Button>
      <Button icon={Sparkles} onclick={onsamples}>{m.practice_with_samples()}</Button>
    {/if}
  {/snippet}
</Screen>

<style>
  .figures:not(:has(*)) {
    display: none;
  }
</style>
