<!--
  Shows the people of a list, for the user to choose among. Nothing is stored before the user
  accepts.
-->
<script lang="ts">
  import Calendar from '@lucide/svelte/icons/calendar';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import Repeat from '@lucide/svelte/icons/repeat';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import Users from '@lucide/svelte/icons/users';
  import X from '@lucide/svelte/icons/x';
  import { untrack, type Snippet } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import * as v from 'valibot';
  import { cuesOf, LIMITS } from '$lib/core/people/details';
  import { keepTypingOnPage } from '$lib/core/people/drafts/keep-typing';
  import { MAX_PEOPLE, peopleLeft } from '$lib/core/people/limits';
  import type { ListedPerson } from '$lib/core/people/listed-person';
  import { everybody } from '$lib/core/people/people';
  import { practiceRouteFor } from '$lib/features/practice/route';
  import { m } from '$lib/paraglide/messages';
  import { clipped } from '$lib/platform/i18n/text';
  import { askToPersist } from '$lib/platform/vault/persistence';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/forms/Choice.svelte';
  import Field from '$lib/ui/forms/Field.svelte';
  import Form from '$lib/ui/forms/Form.svelte';
  import Toggle from '$lib/ui/forms/Toggle.svelte';
  import LongList from '$lib/ui/LongList.svelte';
  import Substep from '$lib/ui/navigation/Substep.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import { addList, undoList, type AddedList } from './add-list';
  import { previewRows } from './preview-rows';

  interface Props {
    people: readonly ListedPerson[];
    /** The list's title, which is offered as the group's name. */
    title?: string;
    isForToday?: boolean;
    oncancel: () => void;
    onadd?: () => unknown;
    children?: Snippet;
  }
  let { people, title = '', isForToday = false, oncancel, onadd, children }: Props = $props();

  const group = keepTypingOnPage(
    'list-group',
    v.string(),
    untrack(() => clipped(title, LIMITS.group)),
  );
  let result = $state.raw<AddedList | null>(null);
  /** The places in the list of those who are left out. */
  const unticked = new SvelteSet<number>();
  /** The places of those who share a name with somebody in Halo, but are somebody else. */
  const different = new SvelteSet<number>();

  const alreadyHere = untrack(everybody);
  const rows = $derived(previewRows(people, alreadyHere));
  const choices = $derived(
    rows
      .filter(({ place }) => !unticked.has(place))
      .map(({ person, place, namesake }) => ({
        person,
        existing: different.has(place) ? undefined : namesake?.id,
      })),
  );
  const count = $derived(choices.filter(({ existing }) => !existing).length);
  const excess = $derived(count - peopleLeft(vault.records));

  function setIn(set: SvelteSet<number>, place: number, isIn: boolean): void {
    if (isIn) set.add(place);
    else set.delete(place);
  }

  function tickAll(): void {
    const isAllTicked = unticked.size === 0;
    for (const { place } of rows) setIn(unticked, place, isAllTicked);
  }

  async function add(): Promise<void> {
    result = await addList(choices, group.value, isForToday);
    if (result) await Promise.all([group.finish(), onadd?.()]);
    void askToPersist();
  }

  function cancel(): void {
    group.discard();
    oncancel();
  }

  async function undo(added: AddedList): Promise<void> {
    await undoList(added);
    result = null;
  }
</script>

<Substep onback={oncancel} />

{#if result}
  {const added = $derived(result)}
  <Screen title={m.list_added({ count: added.added.length })}>
    {#if added.group}<p>{m.list_in_group({ group: added.group })}</p>{/if}
    <Button icon={Undo2} tone="quiet" onclick={() => save(() => undo(added))}>
      {m.list_undo()}
    </Button>
    {#snippet actions()}
      {#if isForToday}
        <Button icon={Calendar} tone="main" to="/app/today/">{m.tab_today()}</Button>
      {:else if added.group}
        <Button icon={Repeat} tone="main" to={practiceRouteFor(added.group)}>
          {m.practise_these()}
        </Button>
      {/if}
      <Button icon={Users} to="/app/">{m.back_to_people()}</Button>
    {/snippet}
  </Screen>
{:else}
  <Form onsubmit={() => save(add)}>
    <Screen title={m.list_holds({ count: rows.length })}>
      <Field
        label={m.list_group()}
        hint={m.list_group_hint()}
        bind:value={group.value}
        limit={LIMITS.group}
      />
      {@render children?.()}
      <div class="pair">
        <Button icon={ListChecks} tone="quiet" onclick={tickAll}>
          {unticked.size === 0 ? m.restore_untick_all() : m.restore_tick_all()}
        </Button>
        <Button icon={X} tone="quiet" onclick={cancel}>{m.cancel()}</Button>
      </div>
      <LongList items={rows} keyOf={({ place }) => place}>
        {#snippet row({ person: { details, groups }, place, namesake })}
          <Toggle
            label={details.name}
            hint={[details.note, ...cuesOf(details), details.whereMet, ...groups]
              .filter(Boolean)
              .join(' · ')}
            bind:checked={() => !unticked.has(place), (ticked) => setIn(unticked, place, !ticked)}
          />
          {#if namesake && !unticked.has(place)}
            <div class="namesake">
              <Choice
                label={m.list_namesake({
                  name: [namesake.name, namesake.note].filter(Boolean).join(', '),
                })}
                options={[
                  { value: false, label: m.list_same_person() },
                  { value: true, label: m.list_somebody_else() },
                ]}
                bind:value={
                  () => different.has(place), (isOther) => setIn(different, place, isOther)
                }
              />
            </div>
          {/if}
        {/snippet}
      </LongList>
      {#snippet actions()}
        {#if excess > 0}
          <Notice tone="error">
            {m.restore_no_room({ most: MAX_PEOPLE, excess })}
          </Notice>
        {/if}
        <Button
          icon={UserPlus}
          tone="main"
          type="submit"
          disabled={excess > 0 || choices.length === 0}
        >
          {count > 0 ? m.list_add({ count }) : m.save()}
        </Button>
      {/snippet}
    </Screen>
  </Form>
{/if}

<style>
  .namesake {
    padding-bottom: 0.75rem;
    font-size: var(--text-small);
  }
</style>
