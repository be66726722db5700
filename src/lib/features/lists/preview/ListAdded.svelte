<!-- Says what a list has added, and leads on. -->
<script lang="ts">
  import Calendar from '@lucide/svelte/icons/calendar';
  import Glasses from '@lucide/svelte/icons/glasses';
  import Repeat from '@lucide/svelte/icons/repeat';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import Users from '@lucide/svelte/icons/users';
  import { onMount } from 'svelte';
  import { fragmentForGroup, fragmentForPeople } from '$lib/core/people/circles/selection';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import { markDeadEnd } from '$lib/ui/navigation/way-back.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import type { AddedList } from '../add-list';

  interface Props {
    list: AddedList;
    isForToday: boolean;
    onundo: () => void;
  }
  let { list, isForToday, onundo }: Props = $props();

  onMount(markDeadEnd);

  const fragment = $derived(
    list.group ? fragmentForGroup(list.group) : fragmentForPeople(list.added),
  );
</script>

<Screen title={m.list_added({ count: list.added.length })}>
  {#if list.group}<p>{m.list_in_group({ group: list.group })}</p>{/if}
  <Button icon={Undo2} tone="quiet" onclick={onundo}>{m.list_undo()}</Button>
  {#snippet actions()}
    {#if isForToday}
      <Button icon={Calendar} tone="main" to="/app/today/">{m.tab_today()}</Button>
    {/if}
    {#if list.group || list.added.length > 0}
      <Button icon={Glasses} tone={isForToday ? 'plain' : 'main'} to="/app/describe/#{fragment}">
        {m.describe_title()}
      </Button>
      {#if !isForToday}
        <Button icon={Repeat} to="/app/practice/#{fragment}">{m.practise_these()}</Button>
      {/if}
    {/if}
    <Button icon={Users} to="/app/">{m.back_to_people()}</Button>
  {/snippet}
</Screen>
