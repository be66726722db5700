<script lang="ts">
  import Clock from '@lucide/svelte/icons/clock';
  import IdCard from '@lucide/svelte/icons/id-card';
  import Images from '@lucide/svelte/icons/images';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { groupsOf } from '$lib/core/people/circles/groups';
  import { DRAFT } from '$lib/core/people/drafts/draft';
  import { everybody } from '$lib/core/people/people';
  import { spareCards } from '$lib/features/helper/cards';
  import { m } from '$lib/paraglide/messages';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Chip from '$lib/ui/Chip.svelte';
  import { peopleView as view } from './people-view.svelte';

  let { group, showsDrafts }: { group: string; showsDrafts: boolean } = $props();

  const drafts = $derived(vault.records.all(DRAFT).length);
  const cards = $derived(spareCards(vault.records).length);

  function show(change: Partial<typeof view>): void {
    Object.assign(view, { group: '', showsDrafts: false, moreRows: 0 }, change);
    scrollTo(0, 0);
  }
</script>

<div class="chips">
  <Chip
    icon={Clock}
    pressed={view.isRecentFirst}
    onclick={() => show({ group, isRecentFirst: !view.isRecentFirst })}
  >
    {m.people_recent()}
  </Chip>
  {#each groupsOf(everybody()) as name (name)}
    <Chip pressed={name === group} onclick={() => show({ group: name === group ? '' : name })}>
      {name}
    </Chip>
  {/each}
  {#if drafts > 0}
    <Chip icon={Pencil} pressed={showsDrafts} onclick={() => show({ showsDrafts: !showsDrafts })}>
      {m.people_drafts({ count: drafts })}
    </Chip>
  {/if}
  {#if cards > 0}
    <Chip icon={IdCard} to="/app/receive/">
      {m.cards_waiting({ count: cards })}
    </Chip>
  {/if}
  {#if everybody().some(({ face }) => face)}
    <Chip icon={Images} to="/app/photo/">
      {m.group_photo_title()}
    </Chip>
  {/if}
</div>
