<!-- The People screen: everybody in Halo, with Find and the filters above the list. -->
<script lang="ts">
  import ArchiveArrowUp from '@lucide/svelte/icons/archive-arrow-up';
  import Link from '@lucide/svelte/icons/link';
  import ListPlus from '@lucide/svelte/icons/list-plus';
  import Play from '@lucide/svelte/icons/play';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import type { Snippet } from 'svelte';
  import { groupsOf } from '$lib/core/people/circles/groups';
  import EmptyPeople from '$lib/core/people/display/EmptyPeople.svelte';
  import { rowLabelsOf } from '$lib/core/people/display/labels';
  import PersonRow from '$lib/core/people/display/PersonRow.svelte';
  import { DRAFT } from '$lib/core/people/drafts/draft';
  import { everybody } from '$lib/core/people/people';
  import type { Person } from '$lib/core/people/person';
  import { recentFirst } from '$lib/core/people/recent';
  import SampleCard from '$lib/core/people/samples/SampleCard.svelte';
  import { addSamples } from '$lib/core/people/samples/samples';
  import type { Excerpt } from '$lib/features/find/finder';
  import Marked from '$lib/features/find/Marked.svelte';
  import { PeopleSearch } from '$lib/features/find/people-search.svelte';
  import { spareCards } from '$lib/features/helper/cards';
  import { m } from '$lib/paraglide/messages';
  import { currentFragment } from '$lib/platform/i18n/navigation';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Field from '$lib/ui/forms/Field.svelte';
  import LongList from '$lib/ui/LongList.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import Drafts from './Drafts.svelte';
  import GroupActions from './GroupActions.svelte';
  import { peopleView as view, returnToPeople } from './people-view.svelte';
  import PeopleFilters from './PeopleFilters.svelte';
  import SaveUnknownPerson from './SaveUnknownPerson.svelte';

  /**
   * The threshold for a good hit, as a share of the query's words. A hit below it may well be
   * somebody else.
   */
  const GOOD_COVERAGE = 0.6;

  let { notices }: { notices: Snippet } = $props();

  returnToPeople(everybody().length);
  const search = new PeopleSearch(view.query);
  const people = $derived(everybody());
  const drafts = $derived(vault.records.all(DRAFT));
  const group = $derived(groupsOf(people).includes(view.group) ? view.group : '');
  const showsDrafts = $derived(view.showsDrafts && drafts.length > 0 && !search.hits);
  const onlySamples = $derived(people.length > 0 && people.every((person) => person.sample));

  const rows: { item: Person; excerpts?: () => Excerpt[] }[] = $derived.by(() => {
    const inOrder =
      search.hits ??
      (view.isRecentFirst ? recentFirst(people, vault.records) : people).map((item) => ({ item }));
    return group ? inOrder.filter(({ item }) => item.groups.includes(group)) : inOrder;
  });

  function setQuery(query: string): void {
    search.query = query;
    view.query = query;
    view.moreRows = 0;
    scrollTo(0, 0);
  }

  /**
   * Focuses Find when the home screen's shortcut opened this page. It waits, since the title takes
   * the focus first.
   */
  function focusIfAsked(box: HTMLElement): void {
    if (currentFragment() === 'find') setTimeout(() => box.querySelector('input')?.focus());
  }
</script>

<Screen title={m.tab_people()} dense>
  {#if people.length + drafts.length === 0}
    {@render notices()}
    <EmptyPeople text={m.people_empty()} />
    <Button icon={Sparkles} onclick={() => save(addSamples)}>{m.samples_try()}</Button>
    <Button icon={ListPlus} tone="quiet" to="/app/list/">{m.list_title()}</Button>
    <Button icon={ArchiveArrowUp} tone="quiet" to="/app/restore/">{m.restore_title()}</Button>
    <Button icon={Link} tone="quiet" to="/app/receive/">
      {spareCards(vault.records).length > 0 ? m.cards_spare() : m.receive_paste()}
    </Button>
  {:else}
    <div class="always" {@attach focusIfAsked}>
      <Field
        type="search"
        compact
        label={m.search_label()}
        bind:value={() => search.query, setQuery}
        onfocus={() => search.prepare()}
      >
        {#snippet beside()}
          <Button icon={Link} round to="/app/receive/">
            {m.receive_paste()}
          </Button>
        {/snippet}
      </Field>
      <PeopleFilters {group} {showsDrafts} />
    </div>
    <p class={['soft small', { unseen: !search.hits }]} role="status">
      {search.hits && m.search_found({ count: rows.length })}
    </p>
    {#if group}<GroupActions {group} />{:else if !search.hits}{@render notices()}{/if}

    {#if !showsDrafts}
      <LongList items={rows} keyOf={({ item }) => item.id} bind:more={view.moreRows}>
        {#snippet row({ item: person, excerpts })}
          {#snippet matched()}
            {#each excerpts?.() ?? [] as excerpt, at (at)}
              {at > 0 ? ' · ' : ''}<Marked {...excerpt} />
            {/each}
          {/snippet}
          <PersonRow
            {person}
            to="/app/person/#{person.id}"
            labels={rowLabelsOf(person)}
            children={excerpts && matched}
          />
        {/snippet}
      </LongList>
    {/if}
    {#if search.hits}
      {#if (search.hits[0]?.coverage ?? 0) < GOOD_COVERAGE}
        <SaveUnknownPerson words={search.query} onsaved={() => setQuery('')} />
      {/if}
    {:else if !group}
      <Drafts {drafts} />
      {#if people.length === 0 || onlySamples}
        <Button icon={ListPlus} tone="quiet" to="/app/list/">
          {m.list_title()}
        </Button>
      {/if}
      {#if people.some((person) => person.sample)}<SampleCard offerDemo={!onlySamples} />{/if}
    {/if}
  {/if}

  {#snippet actions()}
    {#if people.length === 0 || onlySamples}
      <Button icon={UserPlus} tone="main" to="/app/add/">{m.add_someone()}</Button>
      {#if onlySamples}
        <Button icon={Play} to="/app/whisper/#demo">{m.demo_camera_use()}</Button>
      {/if}
    {:else}
      <div class="pair">
        <Button icon={ListPlus} to="/app/list/">{m.list_title()}</Button>
        <Button icon={UserPlus} tone="main" to="/app/add/">{m.add_someone()}</Button>
      </div>
    {/if}
  {/snippet}
</Screen>

<style>
  .always {
    position: sticky;
    top: 0;
    z-index: 1;
    display: grid;
    gap: 8px;
    margin-inline: calc(-1 * var(--gutter));
    padding: 6px var(--gutter);
    background: var(--ground);
  }
  .pair :global(.button) {
    padding-inline: 8px;
  }
</style>
