<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import Play from '@lucide/svelte/icons/play';
  import Square from '@lucide/svelte/icons/square';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import EmptyPeople from '$lib/core/people/EmptyPeople.svelte';
  import { canBeMatched } from '$lib/core/people/likeness';
  import { everybody } from '$lib/core/people/people';
  import { spokenSummary } from '$lib/core/people/spoken-summary';
  import { isEventModeOnAt, nextEventEnd, setEventMode } from '$lib/core/settings/event-mode';
  import { m } from '$lib/paraglide/messages';
  import { readingAloud } from '$lib/platform/device/reading-aloud.svelte';
  import { formatTime } from '$lib/platform/i18n/format';
  import { now } from '$lib/platform/time/clock';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';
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
</script>

<Screen title={m.tab_today()}>
  {#if listed.some(canBeMatched)}
    <Toggle
      role="switch"
      label={m.event_mode()}
      hint={m.event_mode_hint({ time: formatTime(nextEventEnd(now())) })}
      bind:checked={() => eventMode, (on) => save(() => setEventMode(on))}
    />
  {/if}
  {#if listed.length === 0}
    <EmptyPeople text={people.length > 0 ? m.today_empty() : m.today_nobody()} />
  {:else}
    <ol class="stack">
      {#each listed as person (person.id)}<TodayCard {person} playing={person === playing} />{/each}
    </ol>
    <Button icon={ListChecks} onclick={() => (picking = true)}>{m.today_pick()}</Button>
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
    <PickPeople {people} />
    <Button icon={Check} tone="main" onclick={() => (picking = false)}>{m.done()}</Button>
  </Dialog>
{/if}
