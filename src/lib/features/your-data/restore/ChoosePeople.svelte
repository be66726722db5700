<!-- The step of a restore in which the user chooses who and what comes from the file. -->
<script lang="ts">
  import ArchiveArrowUp from '@lucide/svelte/icons/archive-arrow-up';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import X from '@lucide/svelte/icons/x';
  import { MAX_FACES, MAX_PEOPLE } from '$lib/core/people/limits';
  import { m } from '$lib/paraglide/messages';
  import { getLocale } from '$lib/paraglide/runtime';
  import { formatDay, formatList } from '$lib/platform/i18n/format';
  import { dayOf } from '$lib/platform/time/day';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import Toggle from '$lib/ui/forms/Toggle.svelte';
  import LongList from '$lib/ui/LongList.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import ArrivalCard from './ArrivalCard.svelte';
  import { arrivalsFrom } from './arrivals';
  import type { Snapshot } from '../backup/contents';
  import { cardCount, hasSettings, planRestore, type Choices } from './restore';

  interface Props {
    snapshot: Snapshot;
    choices: Choices;
    restoring: boolean;
    onrestore: () => unknown;
    oncancel: () => void;
  }

  let { snapshot, choices = $bindable(), restoring, onrestore, oncancel }: Props = $props();

  const file = $derived(snapshot.records);
  const arrivals = $derived(
    arrivalsFrom(file, vault.records).sort((a, b) =>
      a.person.name.localeCompare(b.person.name, getLocale()),
    ),
  );
  const newIds = $derived(
    arrivals.flatMap(({ person, clash, withdrew }) => (clash || withdrew ? [] : person.id)),
  );
  const allTicked = $derived(newIds.every((id) => choices.actions[id] === 'add'));
  const { coming, replaced, excess } = $derived(planRestore(file, vault.records, choices));
  const count = $derived(coming.length);

  const hasMore = $derived(choices.settings || choices.cards);

  function tickAll(action: 'add' | 'skip'): void {
    for (const id of newIds) choices.actions[id] = action;
  }

  function confirmReplacing(): Promise<boolean> {
    return confirmFirst({
      title: m.restore_replace_title({ names: formatList(replaced.map(({ name }) => name)) }),
      consequence: m.restore_replace_consequence(),
      action: m.restore_replace_action(),
      icon: ArchiveArrowUp,
    });
  }

  async function submit(): Promise<void> {
    if (replaced.length === 0 || (await confirmReplacing())) onrestore();
  }
</script>

<Screen title={m.restore_choose_title()}>
  <p>{m.restore_holds({ count: arrivals.length, day: formatDay(dayOf(snapshot.madeAt)) })}</p>
  {#if newIds.length > 1}
    <Button icon={ListChecks} tone="quiet" onclick={() => tickAll(allTicked ? 'skip' : 'add')}>
      {allTicked ? m.restore_untick_all() : m.restore_tick_all()}
    </Button>
  {/if}
  <LongList items={arrivals} keyOf={({ person }) => person.id} spaced>
    {#snippet row(arrival)}
      {const id = $derived(arrival.person.id)}
      <div class="card stack">
        <ArrivalCard
          {arrival}
          needsYes={arrival.withdrew && !choices.saidYesAgain.includes(id)}
          onyes={() => choices.saidYesAgain.push(id)}
          bind:action={choices.actions[id]}
        />
      </div>
    {/snippet}
  </LongList>
  {#if cardCount(file) > 0}
    <Toggle label={m.cards_waiting({ count: cardCount(file) })} bind:checked={choices.cards} />
  {/if}
  {#if hasSettings(snapshot)}
    <Toggle
      label={m.restore_settings()}
      hint={m.restore_settings_hint()}
      bind:checked={choices.settings}
    />
  {/if}
  <Button icon={X} tone="quiet" disabled={restoring} onclick={oncancel}>{m.cancel()}</Button>
  {#snippet actions()}
    {#if excess.people > 0}
      <Notice tone="error">
        {m.restore_no_room({ most: MAX_PEOPLE, excess: excess.people })}
      </Notice>
    {:else if excess.faces > 0}
      <Notice tone="error">
        {m.restore_no_room_faces({ most: MAX_FACES, excess: excess.faces })}
      </Notice>
    {/if}
    <Button
      icon={ArchiveArrowUp}
      tone="main"
      disabled={restoring || excess.people + excess.faces > 0 || (count === 0 && !hasMore)}
      onclick={submit}
    >
      {count === 0 && hasMore ? m.restore_settings_only() : m.restore_people({ count })}
    </Button>
  {/snippet}
</Screen>
