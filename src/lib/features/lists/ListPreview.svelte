<!--
  Shows every line of a list, for the user to correct. Nobody is stored before the user accepts.
-->
<script lang="ts">
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import X from '@lucide/svelte/icons/x';
  import { untrack, type Snippet } from 'svelte';
  import * as v from 'valibot';
  import { LIMITS } from '$lib/core/people/details';
  import { keepTypingOnPage } from '$lib/core/people/drafts/keep-typing';
  import { MAX_PEOPLE, peopleLeft } from '$lib/core/people/limits';
  import { everybody } from '$lib/core/people/people';
  import { m } from '$lib/paraglide/messages';
  import { clipped } from '$lib/platform/i18n/text';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Chip from '$lib/ui/Chip.svelte';
  import Choice from '$lib/ui/forms/Choice.svelte';
  import Field from '$lib/ui/forms/Field.svelte';
  import Form from '$lib/ui/forms/Form.svelte';
  import Toggle from '$lib/ui/forms/Toggle.svelte';
  import LongList from '$lib/ui/LongList.svelte';
  import Substep from '$lib/ui/navigation/Substep.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import { addList, undoList, type AddedList } from './add-list';
  import Columns from './Columns.svelte';
  import { isLikelySame } from './namesakes';
  import { corrected } from './preview/corrections';
  import {
    correctionsOf,
    forgetCorrections,
    guardCorrections,
    keepCorrections,
    outlineOf,
  } from './preview/kept-corrections.svelte';
  import LineCounts from './preview/LineCounts.svelte';
  import ListAdded from './preview/ListAdded.svelte';
  import { previewRows } from './preview/preview-rows';
  import PreviewLine from './preview/PreviewLine.svelte';
  import { withDetails } from './rows/person-in-row';
  import { linesOf, peopleAmong, type LineRole, type ReadList } from './table';

  interface Props {
    list: ReadList;
    isForToday?: boolean;
    /** Closes the preview, after Back or Cancel. */
    onclose: () => void;
    /** Runs once the list has been added or cancelled, and so is no longer needed. */
    onfinish?: () => unknown;
    children?: Snippet;
  }
  let { list, isForToday = false, onclose, onfinish, children }: Props = $props();

  const title = $derived(Array.isArray(list) ? '' : clipped(list.title, LIMITS.group));
  /** Null until the user types a name in place of the list's title. */
  const typedGroup = keepTypingOnPage('list-group', v.nullable(v.string()), null);
  let result = $state.raw<AddedList | null>(null);

  const asRead = $derived(linesOf(list));
  const outline = $derived(outlineOf(list, asRead));
  const corrections = $derived(outline && untrack(() => correctionsOf(outline)));
  const group = $derived(typedGroup.value ?? corrections.group ?? title);
  const table = $derived(
    Array.isArray(list) ? undefined : { ...list, columns: corrections.columns ?? list.columns },
  );

  // A card or a row of Halo's own CSV is a whole person, and can't be somebody else's words.
  const roles = $derived<LineRole[]>(
    Array.isArray(list) ? ['person', 'left-out'] : ['person', 'words', 'left-out'],
  );
  const guessed = $derived(table && corrections.columns ? linesOf(table) : asRead);
  const lines = $derived(corrected(guessed, corrections));
  const people = $derived(peopleAmong(lines));

  let alreadyHere = $state.raw(untrack(everybody));
  const rows = $derived.by(() => {
    const offered = previewRows([...people.values()], alreadyHere);
    return new Map([...people.keys()].map((place, at) => [place, offered[at]]));
  });
  const choices = $derived(
    [...people].map(([place, person]) => ({
      person,
      existing: isSame(place) ? rows.get(place)?.namesake?.id : undefined,
    })),
  );
  const count = $derived(choices.filter(({ existing }) => !existing).length);
  const excess = $derived(count - peopleLeft(vault.records));
  const lacksName = $derived(
    [...corrections.roles.keys(), ...corrections.names.keys()].some(
      (place) => people.get(place)?.details.name === '',
    ),
  );

  function isSame(place: number): boolean {
    const row = rows.get(place);
    if (!row?.namesake) return false;
    return corrections.areSame.get(place) ?? isLikelySame(row.person, row.namesake, group);
  }

  function leaveOutAll(): void {
    for (const place of [...people.keys()]) corrections.roles.set(place, 'left-out');
  }

  async function add(): Promise<void> {
    const marked = choices.map(({ person, existing }) => ({
      person: corrections.areChildren ? withDetails(person, { isChild: true }) : person,
      existing,
    }));
    result = await addList(marked, group, isForToday, alreadyHere);
    if (!result) return;
    forgetCorrections();
    await Promise.all([typedGroup.finish(), onfinish?.()]);
  }

  function cancel(): void {
    forgetCorrections();
    typedGroup.discard();
    onfinish?.();
    onclose();
  }

  async function undo(added: AddedList): Promise<void> {
    await undoList(added);
    keepCorrections(outline, corrections);
    alreadyHere = everybody();
    result = null;
  }
</script>

<svelte:window onbeforeunload={guardCorrections} />
<Substep onback={onclose} />

{#if result}
  {const added = $derived(result)}
  <ListAdded list={added} {isForToday} onundo={() => save(() => undo(added))} />
{:else}
  <Form onsubmit={() => save(add)}>
    <Screen title={m.list_holds({ count: people.size })} dense>
      {@render children?.()}
      {#if table}
        {#if table.warnings?.length}<Notice>{table.warnings.join(' ')}</Notice>{/if}
        <Columns {table} onchange={(columns) => (corrections.columns = columns)} />
      {/if}
      <Field
        label={m.list_group()}
        hint={m.list_group_hint()}
        bind:value={() => group, (typed) => (typedGroup.value = corrections.group = typed)}
        limit={LIMITS.group}
      />
      <Toggle
        label={m.list_children()}
        hint={corrections.areChildren ? m.is_child_hint() : undefined}
        bind:checked={corrections.areChildren}
      />
      <div class="row">
        {#if people.size > 0}
          <Chip icon={ListChecks} onclick={leaveOutAll}>
            {m.list_leave_out_all()}
          </Chip>
        {:else if corrections.roles.size > 0}
          <Chip icon={ListChecks} onclick={() => corrections.roles.clear()}>
            {m.list_put_back_all()}
          </Chip>
        {/if}
        <Chip icon={X} onclick={cancel}>{m.cancel()}</Chip>
      </div>
      <LineCounts {lines} {roles} />
      {#key list}
        <LongList items={lines} keyOf={({ place }) => String(place)}>
          {#snippet row(line)}
            {const { place } = $derived(line)}
            {const namesake = $derived(rows.get(place)?.namesake)}
            <PreviewLine
              {line}
              {roles}
              onrole={(role) => corrections.roles.set(place, role)}
              onname={(name) => corrections.names.set(place, name)}
            />
            {#if namesake}
              <div class="namesake">
                <Choice
                  label={m.list_namesake({
                    name: [namesake.name, namesake.note].filter(Boolean).join(', '),
                  })}
                  options={[
                    { value: true, label: m.list_same_person() },
                    { value: false, label: m.list_somebody_else() },
                  ]}
                  bind:value={
                    () => isSame(place), (answer) => corrections.areSame.set(place, answer)
                  }
                />
              </div>
            {/if}
          {/snippet}
        </LongList>
      {/key}
      {#snippet actions()}
        {#if excess > 0}
          <Notice tone="error">{m.restore_no_room({ most: MAX_PEOPLE, excess })}</Notice>
        {:else if lacksName}
          <Notice>{m.list_needs_name()}</Notice>
        {:else if count < choices.length}
          <!-- In a long list, the question about a namesake may never scroll into view. -->
          <p class="soft small">{m.list_count_joined({ count: choices.length - count })}</p>
        {/if}
        <Button
          icon={UserPlus}
          tone="main"
          type="submit"
          disabled={excess > 0 || lacksName || choices.length === 0}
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
