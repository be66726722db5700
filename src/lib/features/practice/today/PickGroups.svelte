<!-- Puts whole groups on today's list, and takes them off. -->
<script lang="ts">
  import CalendarPlus from '@lucide/svelte/icons/calendar-plus';
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { groupsOf } from '$lib/core/people/circles/groups';
  import { changeTodaysList } from '$lib/core/people/day-plan';
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { groupedBy } from '$lib/platform/collections/grouped-by';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Chip from '$lib/ui/Chip.svelte';

  let { people }: { people: readonly Person[] } = $props();

  const membersOf = $derived(groupedBy(people, ({ groups }) => groups));
  const isAllListed = (group: string): boolean =>
    !!membersOf.get(group)?.every(({ onTodaysList }) => onTodaysList);

  /**
   * The groups that the user has ticked, or that were on the list already. A small group within a
   * larger one isn't ticked along with it, or its people could never be taken off with the rest.
   */
  const chosen = new SvelteSet(untrack(() => groupsOf(people).filter(isAllListed)));
  const isTicked = (group: string): boolean => chosen.has(group) && isAllListed(group);

  function toggle(group: string): Promise<void> {
    const isOn = !isTicked(group);
    if (isOn) chosen.add(group);
    else chosen.delete(group);
    const ticked = [...chosen].filter(isTicked);
    const staysListed = ({ groups }: Person): boolean => groups.some((one) => ticked.includes(one));
    const changing = (membersOf.get(group) ?? []).filter((one) => isOn || !staysListed(one));
    const ids = changing.map(({ id }) => id);
    return save(() => changeTodaysList(ids, isOn));
  }
</script>

<div class="row">
  {#each groupsOf(people) as group (group)}
    <Chip pressed={isTicked(group)} onclick={() => toggle(group)}>{group}</Chip>
  {/each}
  <Chip icon={CalendarPlus} to="/app/list/#today">{m.today_from_calendar()}</Chip>
</div>
