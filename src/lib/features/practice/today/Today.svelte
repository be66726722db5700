<!-- The Today screen: the people whom the user expects to meet, to go over beforehand. -->
<script lang="ts">
  import Armchair from '@lucide/svelte/icons/armchair';
  import Check from '@lucide/svelte/icons/check';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import ListX from '@lucide/svelte/icons/list-x';
  import Play from '@lucide/svelte/icons/play';
  import Repeat from '@lucide/svelte/icons/repeat';
  import Square from '@lucide/svelte/icons/square';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { TODAYS_LIST } from '$lib/core/people/circles/selection';
  import { changeTodaysList, inTodaysClothes, leftOverAt } from '$lib/core/people/day-plan';
  import EmptyPeople from '$lib/core/people/display/EmptyPeople.svelte';
  import { spokenSummary } from '$lib/core/people/display/spoken-summary';
  import { canBeMatched } from '$lib/core/people/faces/likeness';
  import { everybody } from '$lib/core/people/people';
  import { isEventModeOnAt, nextEventEnd, setEventMode } from '$lib/core/settings/event-mode';
  import { m } from '$lib/paraglide/messages';
  import { readingAloud } from '$lib/platform/device/sound/reading-aloud.svelte';
  import { formatTime } from '$lib/platform/i18n/format';
  import { now } from '$lib/platform/time/clock';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Toggle from '$lib/ui/forms/Toggle.svelte';
  import LongList from '$lib/ui/LongList.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import LeftOver from './LeftOver.svelte';
  import { lookAlikesAmong } from './look-alikes';
  import PickPeople from './PickPeople.svelte';
  import TodayCard from './TodayCard.svelte';

  const people = $derived(everybody());
  const listed = $derived(
    people.filter(({ onTodaysList }) => onTodaysList).map((person) => inTodaysClothes(person)),
  );
  const lookAlikeOf = $derived(lookAlikesAmong(listed));
  const leftOver = $derived(leftOverAt(vault.records, now()));
  const isOld = $derived(leftOver.length === listed.length);
  const playable = $derived(listed.filter(({ neverWhisper }) => !neverWhisper));
  const isPlaying = $derived(listed.some(({ id }) => id === readingAloud.source));
  const eventMode = $derived(isEventModeOnAt(now()));
  let isPicking = $state(false);

  async function playInOrder(): Promise<void> {
    for (const person of playable) {
      if (!(await readingAloud.start(person.id, spokenSummary(person)))) return;
    }
  }

  async function clear(): Promise<void> {
    const question = {
      title: m.today_clear_title(),
      consequence: m.today_clear_consequence(),
      action: m.today_clear(),
      icon: ListX,
    };
    const ids = listed.map(({ id }) => id);
    if (await confirmFirst(question)) await save(() => changeTodaysList(ids, false));
  }
</script>

<Screen title={m.tab_today()} dense>
  {#if listed.length === 0}
    <EmptyPeople text={people.length > 0 ? m.today_empty() : m.today_nobody()} />
  {:else}
    {#if leftOver.length > 0}<LeftOver ids={leftOver} isWholeList={isOld} />{/if}
    <div class="tools">
      <Button icon={ListChecks} tone="quiet" onclick={() => (isPicking = true)}>
        {m.today_change()}
      </Button>
      <Button icon={Armchair} tone="quiet" to="/app/seats/#{TODAYS_LIST}">{m.room_title()}</Button>
      <Button icon={Repeat} tone="quiet" to="/app/practice/#{TODAYS_LIST}">
        {m.practise_these()}
      </Button>
    </div>
    <LongList items={listed} keyOf={({ id }) => id}>
      {#snippet row(person)}
        <TodayCard {person} {lookAlikeOf} playing={person.id === readingAloud.source} />
      {/snippet}
    </LongList>
    {#if listed.some(canBeMatched)}
      <Toggle
        role="switch"
        label={m.event_mode()}
        hint={m.event_mode_hint({ time: formatTime(nextEventEnd(now())) })}
        bind:checked={() => eventMode, (on) => save(() => setEventMode(on))}
      />
    {/if}
    {#if !isOld}<Button icon={ListX} tone="quiet" onclick={clear}>{m.today_clear()}</Button>{/if}
  {/if}

  {#snippet actions()}
    {#if people.length === 0}
      <Button icon={UserPlus} tone="main" to="/app/add/">{m.add_someone()}</Button>
    {:else if listed.length === 0}
      <Button icon={ListChecks} tone="main" onclick={() => (isPicking = true)}>
        {m.today_pick()}
      </Button>
    {:else if playable.length > 0}
      <Button
        icon={isPlaying ? Square : Play}
        tone="main"
        onclick={() => (isPlaying ? readingAloud.stop() : playInOrder())}
      >
        {isPlaying ? m.stop() : m.today_play()}
      </Button>
    {/if}
  {/snippet}
</Screen>

{#if isPicking}
  <Dialog title={m.today_pick()} onclose={() => (isPicking = false)}>
    <Button icon={Check} tone="main" onclick={() => (isPicking = false)}>{m.done()}</Button>
    <PickPeople {people} />
  </Dialog>
{/if}

<style>
  /* A long label wraps inside its button. Only large text moves a button to another line. */
  .tools {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    margin: -4px -6px -8px;
  }
  .tools > :global(.button) {
    flex: 1 1 5.5rem;
    gap: 0.35em;
    max-width: max-content;
    padding: 0 6px;
    font-size: var(--text-small);
    text-align: start;
  }
</style>
