<!--
  Find's question, what the user has answered, and who fits. Until Find is open it shows nothing, and
  only builds the index.
-->
<script lang="ts">
  import Users from '@lucide/svelte/icons/users';
  import { onMount, type Snippet } from 'svelte';
  import { inTodaysClothes } from '$lib/core/people/day-plan';
  import { traitsOf } from '$lib/core/people/looks/traits-of';
  import type { Person } from '$lib/core/people/person';
  import { bestQuestion } from '$lib/core/traits/compare';
  import { listTraits, withTaps, type TappedTraits } from '$lib/core/traits/traits';
  import { PeopleSearch } from '$lib/features/find/people-search.svelte';
  import FindAnswers from '$lib/features/find/screen/FindAnswers.svelte';
  import FindQuestion from '$lib/features/find/screen/FindQuestion.svelte';
  import FindResults from '$lib/features/find/screen/FindResults.svelte';
  import TraitsDialog from '$lib/features/find/screen/TraitsDialog.svelte';
  import { m } from '$lib/paraglide/messages';
  import Chip from '$lib/ui/Chip.svelte';
  import { changeView, nothingAsked, peopleView as view } from './people-view.svelte';
  import QuietChips from './QuietChips.svelte';
  import SaveUnknownPerson from './SaveUnknownPerson.svelte';

  interface Props {
    group: string;
    /** The people whom People lists, and their rows. They show until something is asked. */
    listed: readonly Person[];
    rows: Snippet;
    isPickingTraits: boolean;
  }
  let { group, listed, rows, isPickingTraits = $bindable() }: Props = $props();

  const search = new PeopleSearch(view.query, $state.snapshot(view.traits));
  $effect.pre(() => {
    search.query = view.query;
  });
  $effect.pre(() => {
    search.traits = $state.snapshot(view.traits);
  });
  onMount(() => void search.prepare());

  const isInGroup = ({ groups }: Person): boolean => !group || groups.includes(group);
  const hits = $derived(search.hits?.filter(({ item }) => isInGroup(item)));
  const fitting = $derived(hits?.filter(({ fits }) => fits).map(({ item }) => item));
  const noticed = $derived(withTaps(search.readTraits, search.traits));

  const question = $derived.by(() => {
    const settled = [...listTraits(noticed).map(({ kind }) => kind), ...view.unsure];
    const looks = (fitting ?? listed).map((person) => traitsOf(inTodaysClothes(person)));
    return bestQuestion(looks, settled);
  });

  /**
   * How many fit outside the chosen group. Taps alone always fit somebody elsewhere, so those count
   * only once nobody in the group fits.
   */
  const countOutside = $derived.by(() => {
    if (!search.hits || (!view.query.trim() && fitting?.length)) return 0;
    const outside = search.hits.filter(({ item }) => !isInGroup(item));
    const fittingOutside = outside.filter(({ fits }) => fits).length;
    return fittingOutside || (hits?.length === 0 ? outside.length : 0);
  });

  const summary = $derived.by(() => {
    if (!hits || !fitting) return m.people_count({ count: listed.length });
    const areOnlyClose = fitting.length === 0 && hits.length > 0;
    return areOnlyClose ? m.find_only_close() : m.search_found({ count: fitting.length });
  });

  let panel = $state<HTMLElement>();

  /** An answer takes its own button away, so the panel takes the focus and the keyboard closes. */
  function answer(change: Parameters<typeof changeView>[0]): void {
    changeView(change);
    panel?.focus({ preventScroll: true });
  }
  const setTraits = (traits: TappedTraits): void => answer({ traits });

  /**
   * Returns to where the results were left. The browser can't, since they are drawn only once the
   * search is ready.
   */
  function resumeScroll(results: HTMLElement): () => void {
    const frame = requestAnimationFrame(() => {
      if (leftAt > 0 && !results.closest('[data-people-pane]')) scrollTo(0, leftAt);
      leftAt = 0;
    });
    return () => cancelAnimationFrame(frame);
  }
  let leftAt = view.scrolled;

  function noteScroll(): void {
    if (panel && !panel.closest('[data-people-pane]')) view.scrolled = scrollY;
  }
</script>

<svelte:window onscroll={noteScroll} />

{#if view.isFinding}
  <div class="finding">
    <div class="panel" tabindex="-1" bind:this={panel}>
      <FindQuestion
        {question}
        onanswer={({ kind, value }) => setTraits({ ...search.traits, [kind]: value })}
        onunsure={(kind) => answer({ unsure: [...view.unsure, kind] })}
      />
      <FindAnswers read={search.readTraits} tapped={search.traits} onchange={setTraits} />
      <QuietChips>
        <p class="small" role="status">{summary}</p>
        {#if countOutside > 0}
          <Chip icon={Users} onclick={() => answer({ group: '' })}>
            {m.find_outside({ count: countOutside, group })}
          </Chip>
        {/if}
        {#if hits}
          <SaveUnknownPerson
            words={view.query}
            tapped={search.traits}
            onsaved={() => changeView(nothingAsked())}
          />
        {/if}
      </QuietChips>
    </div>

    {#if hits}
      <div {@attach resumeScroll}>
        <FindResults {hits} query={view.query} {noticed} bind:more={view.moreRows} />
      </div>
    {:else}
      {@render rows()}
    {/if}
  </div>
{/if}

{#if isPickingTraits}
  <TraitsDialog
    read={search.readTraits}
    bind:tapped={() => search.traits, (traits) => changeView({ traits })}
    onclose={() => (isPickingTraits = false)}
  />
{/if}

<style>
  .panel {
    display: grid;
    padding-top: 4px;
  }
  p {
    margin-inline-end: auto;
    padding-block: 8px;
    font-weight: 700;
  }
  @container (width >= 42rem) {
    .finding {
      display: grid;
      grid-template-columns: 22rem 1fr;
      align-items: start;
      gap: 2rem;
    }
    .panel {
      position: sticky;
      top: 64px;
    }
  }
</style>
