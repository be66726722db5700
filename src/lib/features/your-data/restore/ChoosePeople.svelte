<!-- The step of a restore that says what the file would add, change and remove, and lets the user choose. -->
<script lang="ts">
  import ArchiveArrowUp from '@lucide/svelte/icons/archive-arrow-up';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import UserX from '@lucide/svelte/icons/user-x';
  import X from '@lucide/svelte/icons/x';
  import { MAX_FACES, MAX_PEOPLE } from '$lib/core/people/limits';
  import { subjectOf } from '$lib/features/consent/subject';
  import { m } from '$lib/paraglide/messages';
  import { getLocale } from '$lib/paraglide/runtime';
  import { formatDay, formatList } from '$lib/platform/i18n/format';
  import { dayOf } from '$lib/platform/time/day';
  import type { Records } from '$lib/platform/vault/records';
  import Button from '$lib/ui/Button.svelte';
  import Collapsible from '$lib/ui/Collapsible.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import Toggle from '$lib/ui/forms/Toggle.svelte';
  import LongList from '$lib/ui/LongList.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import { peopleIn, type Snapshot } from '../backup/contents';
  import ArrivalCard from './ArrivalCard.svelte';
  import { arrivalsFrom, type Arrival } from './arrivals';
  import { actionOf, excessOf, hasSettings, newCards, type Choices } from './choices';
  import { Comparison } from './comparison';

  interface Props {
    snapshot: Snapshot;
    /** The phone's records, with the bulky ones that the file is compared with. */
    phone: Records;
    choices: Choices;
    restoring: boolean;
    onrestore: () => unknown;
    oncancel: () => void;
  }

  let { snapshot, phone, choices = $bindable(), restoring, onrestore, oncancel }: Props = $props();

  const MOST_NAMED = 10;

  const file = $derived(snapshot.records);
  const { goesBack, holdsSound } = $derived(choices);
  const sides = $derived(new Comparison(file, phone, { goesBack, holdsSound }));
  const arrivals = $derived(arrivalsFrom(sides).sort(questionsFirst));
  const inState = (...states: Arrival['state'][]): Arrival[] =>
    arrivals.filter(({ state }) => states.includes(state));

  /** Those whom the user has removed stay out of the way, unless there is something to ask. */
  const isSettledRemoval = ({ state, isContested, withdrew }: Arrival): boolean =>
    state === 'removed-here' && !isContested && !withdrew;
  const toAdd = $derived(inState('new', 'removed-here').filter((one) => !isSettledRemoval(one)));
  const sections = $derived(
    [
      { title: m.restore_to_change(), shown: inState('changed', 'merged-there') },
      { title: m.restore_to_remove(), shown: inState('removed-there') },
      { title: m.restore_to_add(), shown: toAdd },
    ].filter(({ shown }) => shown.length > 0),
  );
  const plainlyNew = $derived(inState('new').filter(({ clash, withdrew }) => !clash && !withdrew));
  const allTicked = $derived(plainlyNew.every((one) => actionOf(one, choices) === 'add'));

  const sharesPeople = $derived(peopleIn(file).some(({ id }) => subjectOf(phone, id)));
  const acted = $derived(
    arrivals.filter((one) => one.state !== 'same' && actionOf(one, choices) !== 'skip'),
  );
  const cardCount = $derived(newCards(sides).length);
  const hasMore = $derived(choices.settings || (choices.cards && cardCount > 0));
  const excess = $derived(excessOf(arrivals, sides, choices));
  const isIdle = $derived(acted.length === 0 && !hasMore);

  function questionsFirst(a: Arrival, b: Arrival): number {
    const asks = ({ conflicts = [], clash, isContested }: Arrival): number =>
      Number(conflicts.length > 0 || !!clash || !!isContested);
    return asks(b) - asks(a) || a.person.name.localeCompare(b.person.name, getLocale());
  }

  function tickAll(action: 'add' | 'skip'): void {
    for (const { person } of plainlyNew) choices.actions[person.id] = action;
  }

  function goBack(isChosen: boolean): void {
    choices = { ...choices, goesBack: isChosen, actions: {} };
  }

  function actionLabel(): string {
    if (acted.length === 0) return hasMore ? m.restore_settings_only() : m.done();
    const isOnlyAdding = acted.every((one) => actionOf(one, choices) === 'add');
    return isOnlyAdding ? m.restore_people({ count: acted.length }) : m.restore_make_changes();
  }

  /** Asks once more before anybody is removed, or loses what was done since the file was made. */
  async function isConfirmed(): Promise<boolean> {
    const losing = acted.filter(({ state }) => state === (goesBack ? 'changed' : 'removed-there'));
    if (losing.length === 0) return true;
    const names = formatList(losing.map(({ person }) => person.name || m.label_no_name()));
    const who = losing.length > MOST_NAMED ? m.people_count({ count: losing.length }) : names;
    return confirmFirst({
      title: (goesBack ? m.restore_replace_title : m.restore_remove_title)({ names: who }),
      consequence: goesBack ? m.restore_replace_consequence() : m.restore_remove_consequence(),
      action: goesBack ? m.restore_replace_action() : m.restore_remove_action(),
      icon: goesBack ? ArchiveArrowUp : UserX,
    });
  }

  async function submit(): Promise<void> {
    if (await isConfirmed()) onrestore();
  }
</script>

{#snippet list(shown: Arrival[])}
  <LongList items={shown} keyOf={({ person }) => person.id} spaced>
    {#snippet row(arrival)}
      <div class="card stack"><ArrivalCard {arrival} bind:choices /></div>
    {/snippet}
  </LongList>
{/snippet}

<Screen title={sharesPeople ? m.restore_join_title() : m.restore_choose_title()}>
  <p>
    {m.restore_holds({ count: peopleIn(file).length, day: formatDay(dayOf(snapshot.madeAt)) })}
    {#if inState('same').length > 0}{m.restore_same({ count: inState('same').length })}{/if}
  </p>
  {#each sections as { title, shown } (title)}
    {#if sharesPeople || shown !== toAdd || sections.length > 1}<h2>{title}</h2>{/if}
    {#if shown === toAdd && plainlyNew.length > 1}
      <Button icon={ListChecks} tone="quiet" onclick={() => tickAll(allTicked ? 'skip' : 'add')}>
        {allTicked ? m.restore_untick_all() : m.restore_tick_all()}
      </Button>
    {/if}
    {@render list(shown)}
  {/each}
  {#if arrivals.some(isSettledRemoval)}
    <Collapsible title={m.restore_removed_here()} icon={UserX}>
      {@render list(arrivals.filter(isSettledRemoval))}
    </Collapsible>
  {/if}
  {#if cardCount > 0}
    <Toggle label={m.cards_waiting({ count: cardCount })} bind:checked={choices.cards} />
  {/if}
  {#if hasSettings(snapshot)}
    <Toggle
      label={m.restore_settings()}
      hint={m.restore_settings_hint()}
      bind:checked={choices.settings}
    />
  {/if}
  {#if sharesPeople || goesBack || arrivals.some(isSettledRemoval)}
    <Toggle
      label={m.restore_go_back()}
      hint={m.restore_go_back_hint()}
      bind:checked={() => goesBack, goBack}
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
      disabled={restoring ||
        excess.people + excess.faces > 0 ||
        (isIdle && peopleIn(phone).length === 0)}
      onclick={submit}
    >
      {actionLabel()}
    </Button>
  {/snippet}
</Screen>
