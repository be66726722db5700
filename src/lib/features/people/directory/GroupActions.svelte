<!-- The actions on the group that People is showing, from describing it to undoing its list. -->
<script lang="ts">
  import Armchair from '@lucide/svelte/icons/armchair';
  import Check from '@lucide/svelte/icons/check';
  import Glasses from '@lucide/svelte/icons/glasses';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Repeat from '@lucide/svelte/icons/repeat';
  import Trash from '@lucide/svelte/icons/trash';
  import X from '@lucide/svelte/icons/x';
  import { groupNamed, groupsOf } from '$lib/core/people/circles/groups';
  import { LIMITS } from '$lib/core/people/details';
  import { everybody } from '$lib/core/people/people';
  import { fragmentForGroup } from '$lib/core/people/circles/selection';
  import { renameGroupWithLists } from '$lib/features/lists/undo/kept-lists';
  import UndoList from '$lib/features/lists/undo/UndoList.svelte';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Chip from '$lib/ui/Chip.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Field from '$lib/ui/forms/Field.svelte';
  import Form from '$lib/ui/forms/Form.svelte';
  import { peopleView } from './people-view.svelte';
  import QuietChips from './QuietChips.svelte';

  let { group }: { group: string } = $props();

  const fragment = $derived(fragmentForGroup(group));
  let newName = $state<string>();

  async function rename(typed: string): Promise<void> {
    const name = groupNamed(
      typed,
      groupsOf(everybody()).filter((other) => other !== group),
    );
    newName = undefined;
    await renameGroupWithLists(group, name);
    peopleView.group = name;
  }

  async function remove(): Promise<void> {
    const question = {
      title: m.group_remove_title({ group }),
      consequence: m.group_remove_consequence(),
      action: m.group_remove(),
      icon: Trash,
    };
    if (await confirmFirst(question)) await save(() => rename(''));
  }
</script>

<QuietChips scrolls>
  <Chip icon={Glasses} to="/app/describe/#{fragment}">{m.describe_title()}</Chip>
  <Chip icon={Repeat} to="/app/practice/#{fragment}">{m.practise_these()}</Chip>
  <Chip icon={Armchair} to="/app/seats/#{fragment}">{m.seats_title()}</Chip>
  <Chip icon={Pencil} onclick={() => (newName = group)}>{m.group_edit()}</Chip>
  <UndoList {group} />
</QuietChips>

{#if newName !== undefined}
  <Dialog title={m.group_edit()} onclose={() => (newName = undefined)}>
    <Form onsubmit={() => newName?.trim() && save(() => rename(newName ?? ''))}>
      <Field label={m.list_group()} bind:value={newName} limit={LIMITS.group} />
      <div class="pair">
        <Button icon={X} onclick={() => (newName = undefined)}>{m.cancel()}</Button>
        <Button icon={Check} tone="main" type="submit">{m.save()}</Button>
      </div>
    </Form>
    <Button icon={Trash} tone="danger" onclick={remove}>{m.group_remove()}</Button>
  </Dialog>
{/if}
