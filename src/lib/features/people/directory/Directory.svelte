<!-- Everybody in Halo, under Find's field and the filters, with the button that adds somebody. -->
<script lang="ts" module>
  /** Find's part of the screen. It is loaded when first opened, and then kept for Back. */
  let Finding = $state.raw<typeof import('./Finding.svelte').default>();
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { groupsOf } from '$lib/core/people/circles/groups';
  import { rowLabelsOf } from '$lib/core/people/display/labels';
  import PersonRow from '$lib/core/people/display/PersonRow.svelte';
  import { DRAFT } from '$lib/core/people/drafts/draft';
  import { everybody } from '$lib/core/people/people';
  import { recentFirst } from '$lib/core/people/recent';
  import SampleCard from '$lib/core/people/samples/SampleCard.svelte';
  import { m } from '$lib/paraglide/messages';
  import { currentFragment } from '$lib/platform/i18n/navigation';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import LongList from '$lib/ui/LongList.svelte';
  import DictationField from '$lib/ui/voice/DictationField.svelte';
  import AddButton from './AddButton.svelte';
  import Drafts from './Drafts.svelte';
  import { changeView, peopleView as view, returnToPeople } from './people-view.svelte';
  import PeopleFilters from './PeopleFilters.svelte';

  interface Props {
    notices?: Snippet;
    /** It stands beside a person's page, which has the screen's main action. */
    isBeside?: boolean;
  }
  let { notices, isBeside }: Props = $props();

  returnToPeople(everybody().length);

  const people = $derived(everybody());
  const drafts = $derived(vault.records.all(DRAFT));
  const group = $derived(groupsOf(people).includes(view.group) ? view.group : '');
  const showsDrafts = $derived(view.showsDrafts && drafts.length > 0);
  const listed = $derived.by(() => {
    const inOrder = view.isRecentFirst ? recentFirst(people, vault.records) : people;
    return group ? inOrder.filter(({ groups }) => groups.includes(group)) : inOrder;
  });

  /** Find gets ready once its field has the focus. It opens only when asked, so Tab can pass by. */
  let wasFocused = $state(false);
  const needsFind = $derived(view.isFinding || wasFocused);
  let isPickingTraits = $state(false);

  $effect(() => {
    if (needsFind) void import('./Finding.svelte').then((part) => (Finding = part.default));
  });

  function find(query: string): void {
    if (query !== view.query) changeView({ isFinding: true, showsDrafts: false, query });
  }

  /**
   * Focuses Find when the home screen's shortcut opened this page. It waits, since the title takes
   * the focus first.
   */
  function focusIfAsked(box: HTMLElement): void {
    if (currentFragment() === 'find') setTimeout(() => box.querySelector('input')?.focus());
  }
</script>

{#snippet rows()}
  <div class="columns">
    <LongList items={listed} keyOf={({ id }) => id} bind:more={view.moreRows}>
      {#snippet row(person)}
        <PersonRow {person} to="/app/person/#{person.id}" labels={rowLabelsOf(person)} />
      {/snippet}
    </LongList>
  </div>
{/snippet}

<div class="directory">
  <search {@attach focusIfAsked}>
    <DictationField
      type="search"
      compact
      label={m.search_label()}
      bind:value={() => view.query, find}
      onfocus={() => (wasFocused = true)}
    />
    <PeopleFilters {group} {showsDrafts} ontraits={() => (isPickingTraits = true)} />
  </search>

  {#if needsFind && Finding}<Finding {group} {listed} {rows} bind:isPickingTraits />{/if}
  {#if !(view.isFinding && Finding)}
    {#if showsDrafts}
      <Drafts {drafts} />
    {:else if group}
      <div class="group-actions">
        {#await import('./GroupActions.svelte') then { default: GroupActions }}
          <GroupActions {group} />
        {/await}
      </div>
      {@render rows()}
    {:else}
      {@render notices?.()}
      {@render rows()}
      <Drafts {drafts} />
      {#if people.some(({ sample }) => sample)}<SampleCard />{/if}
    {/if}
    <AddButton tone={isBeside ? 'plain' : 'main'} />
  {/if}
</div>

<style>
  .directory {
    display: flex;
    flex: 1;
    flex-direction: column;
    container-type: inline-size;
  }
  search {
    position: sticky;
    top: 0;
    z-index: 1;
    display: grid;
    gap: 6px;
    margin-inline: calc(-1 * var(--gutter));
    padding: 4px var(--gutter);
    background: var(--ground);
  }
  /* The row has its height before it has loaded, so that the list doesn't jump. */
  .group-actions {
    min-height: 40px;
  }
  .directory > :global(:is(.notice, .button)) {
    margin-block: 0.25rem;
  }
  /* A row that takes the focus stays clear of the field and the chips. */
  .directory :global(li :is(a, button)) {
    scroll-margin-top: 7rem;
  }
  /* It lies above the margin of the group's actions, which would take taps meant for the first row. */
  .columns {
    position: relative;
    display: grid;
    container-type: inline-size;
  }
  @container (width >= 42rem) {
    search {
      grid-template-columns: 22rem 1fr;
      align-items: center;
      gap: 2rem;
    }
    .columns > :global(ul.stack.lined) {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(20rem, 1fr));
      column-gap: 2rem;
    }
    .columns :global(li) {
      padding-block: 4px;
      border-top: 1px solid var(--rule);
    }
  }
</style>
