<!-- The row of chips under Find's field. While Find is open, it holds those that bear on it. -->
<script lang="ts">
  import Clock from '@lucide/svelte/icons/clock';
  import Glasses from '@lucide/svelte/icons/glasses';
  import IdCard from '@lucide/svelte/icons/id-card';
  import Images from '@lucide/svelte/icons/images';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Presentation from '@lucide/svelte/icons/presentation';
  import X from '@lucide/svelte/icons/x';
  import { groupsOf } from '$lib/core/people/circles/groups';
  import { DRAFT } from '$lib/core/people/drafts/draft';
  import { everybody } from '$lib/core/people/people';
  import { spareCards } from '$lib/features/helper/cards';
  import { m } from '$lib/paraglide/messages';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Chip from '$lib/ui/Chip.svelte';
  import { changeView, nothingAsked, peopleView as view } from './people-view.svelte';

  interface Props {
    group: string;
    showsDrafts: boolean;
    /** Opens every trait, to find by. */
    ontraits: () => void;
  }
  let { group, showsDrafts, ontraits }: Props = $props();

  const drafts = $derived(vault.records.all(DRAFT).length);
  const cards = $derived(spareCards(vault.records).length);

  function toggleFind(): void {
    changeView(view.isFinding ? nothingAsked() : { isFinding: true, showsDrafts: false });
  }

  /** Brings the chosen group's chip into view, as after Back, when the row starts at its left. */
  function revealChosen(row: HTMLElement): void {
    const chosen = group && row.querySelector('[aria-pressed="true"]');
    if (!chosen) return;
    const overhang = chosen.getBoundingClientRect().right - row.getBoundingClientRect().right;
    if (overhang > 0) row.scrollBy(overhang + chosen.clientHeight, 0);
  }
</script>

<div class="chips" {@attach revealChosen}>
  <span class={['toggle', { closes: view.isFinding }]}>
    <Chip icon={view.isFinding ? X : Glasses} onclick={toggleFind}>
      <span class={{ unseen: view.isFinding }}>
        {view.isFinding ? m.find_close() : m.find_by_look()}
      </span>
    </Chip>
  </span>
  {#if view.isFinding}<Chip icon={Glasses} onclick={ontraits}>{m.traits_title()}</Chip>{/if}
  {#each groupsOf(everybody()) as name (name)}
    <Chip
      pressed={name === group}
      onclick={() => changeView({ group: name === group ? '' : name, showsDrafts: false })}
    >
      {name}
    </Chip>
  {/each}
  {#if view.isFinding}
    <Chip icon={Presentation} to="/app/show/">{m.show_this()}</Chip>
  {:else}
    {#if drafts > 0}
      <Chip
        icon={Pencil}
        pressed={showsDrafts}
        onclick={() => changeView({ group: '', showsDrafts: !showsDrafts })}
      >
        {m.people_drafts({ count: drafts })}
      </Chip>
    {/if}
    {#if cards > 0}
      <Chip icon={IdCard} to="/app/receive/">{m.cards_waiting({ count: cards })}</Chip>
    {/if}
    <Chip
      icon={Clock}
      pressed={view.isRecentFirst}
      onclick={() => changeView({ isRecentFirst: !view.isRecentFirst, showsDrafts: false })}
    >
      {m.people_recent()}
    </Chip>
    {#if everybody().some(({ face }) => face)}
      <Chip icon={Images} to="/app/photo/">{m.group_photo_title()}</Chip>
    {/if}
  {/if}
</div>

<style>
  .toggle {
    display: flex;
    flex: none;
    max-width: 100%;
  }
  /* The way out of Find stays in view, however far the groups are scrolled. */
  .closes {
    position: sticky;
    left: 0;
    background: var(--ground);
    box-shadow:
      6px 0 var(--ground),
      calc(-1 * var(--gutter)) 0 var(--ground);
  }
  .closes > :global(.chip) {
    padding-inline: 12px;
  }
  /* A mouse can't swipe the row along. */
  @media (width >= 64rem) and (hover: hover) {
    .chips {
      scrollbar-width: thin;
    }
  }
</style>
