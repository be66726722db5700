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
  import { changeTodaysList, planAt } from '$lib/core/people/day-plan';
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
  import Chip from '$lib/ui/Chip.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Toggle from '$lib/ui/forms/Toggle.svelte';
  import LongList from '$lib/ui/LongList.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import { TODAYS_LIST } from '$lib/core/people/circles/selection';
  import PickPeople from './PickPeople.svelte';
  import TodayCard from './TodayCard.svelte';

  const people = $derived(everybody());
  const listed = $derived(people.filter((person) => person.onTodaysList));
  const playable = $derived(listed.filter(({ neverWhisper }) => !neverWhisper));
  const eventMode = $derived(isEventModeOnAt(now()));
  const playing = $derived(listed.find(({ id }) => id === readingAloud.source));
  let picking = $state(false);

  async function playInOrder(): Promise<void> {
    for (const person of playable) {
      if (!(await readingAloud.start(person.id, spokenSummary(person)))) return;
    }
  }

  const isOld = $derived(
    listed.length > 0 && listed.every(({ id }) => !planAt(vault.records, id, now())),
  );

  function keepList(isKept: boolean): Promise<void> {
    const ids = listed.map(({ id }) => id);
    return save(() => changeTodaysList(ids, isKept));
  }

  async function clear(): Promise<void> {
    const question = {
      title: m.today_clear_title(),
      consequence: m.today_clear_consequence(),
      action: m.today_clear(),
      icon: ListX,
    };
    if (await confirmFirst(question)) await keepList(false);
  }
</script>

<Screen title={m.tab_today()} dense>
  {#if listed.length === 0}
    <EmptyPeople text={people.length > 0 ? m.today_empty() : m.today_nobody()} />
  {:else}
    {#if isOld}
      <Notice tone="news">{m.today_old()}</Notice>
      <div class="pair">
        <Button icon={ListX} onclick={() => keepList(false)}>{m.today_clear()}</Button>
        <Button icon={Check} onclick={() => keepList(true)}>{m.today_keep()}</Button>
      </div>
    {/if}
    <div class="chips top">
      <Chip icon={Armchair} to="/app/seats/#{TODAYS_LIST}">
        {m.room_title()}
      </Chip>
      <Chip icon={Repeat} to="/app/practice/#{TODAYS_LIST}">{m.practise_these()}</Chip>
      <Chip icon={ListChecks} onclick={() => (picking = true)}>{m.today_pick()}</Chip>
    </div>
    <LongList items={listed} keyOf={({ id }) => id}>
      {#snippet row(person)}<TodayCard {person} playing={person === playing} />{/snippet}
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
      <Button icon={ListChecks} tone="main" onclick={() => (picking = true)}>
        {m.today_pick()}
      </Button>
    {:else if playable.length > 0}
      <Button
        icon={playing ? Square : Play}
        tone="main"
        onclick={() => (playing ? readingAloud.stop() : playInOrder())}
      >
        {playing ? m.stop() : m.today_play()}
      </Button>
    {/if}
  {/snippet}
</Screen>

{#if picking}
  <Dialog title={m.today_pick()} onclose={() => (picking = false)}>
    <Button icon={Check} tone="main" onclick={() => (picking = false)}>{m.done()}</Button>
    <PickPeople {people} />
  </Dialog>
{/if}

<style>
  .top {
    margin-top: 4px;
  }
</style>
