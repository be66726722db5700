<!-- Find's results: those who fit, and under them the others, since looks change. -->
<script lang="ts">
  import type { Traits } from '$lib/core/traits/traits';
  import { m } from '$lib/paraglide/messages';
  import LongList from '$lib/ui/LongList.svelte';
  import type { PersonHit } from '../find-people';
  import FindResult from './FindResult.svelte';

  /** How many of the best results each one is told apart from: about those on one screen. */
  const MOST_RIVALS = 8;
  /** Once no more than this many fit, they offer "Saw them today". With none, the closest does. */
  const FEW = 3;
  /** Every row that is drawn is worded again at each keystroke, and this many overfill a phone. */
  const ROWS_AT_A_TIME = 10;

  interface Props {
    hits: readonly PersonHit[];
    query: string;
    noticed: Traits;
    /** As in LongList. */
    more: number;
  }
  let { hits, query, noticed, more = $bindable() }: Props = $props();

  const fitting = $derived(hits.filter(({ fits }) => fits));
  const others = $derived(hits.filter(({ fits }) => !fits));
  const inOrder = $derived([...fitting, ...others]);
  const rivals = $derived(
    (fitting.length > 1 ? fitting : inOrder).slice(0, MOST_RIVALS).map(({ item }) => item),
  );
  const likeliest = $derived(
    fitting.length > FEW ? [] : inOrder.slice(0, Math.max(1, fitting.length)),
  );
</script>

<LongList items={inOrder} keyOf={({ item }) => item.id} atATime={ROWS_AT_A_TIME} bind:more>
  {#snippet row(hit)}
    {#if fitting.length > 0 && hit === others[0]}<h2 class="soft">{m.find_others()}</h2>{/if}
    <FindResult {hit} {rivals} {query} {noticed} isLikely={likeliest.includes(hit)} />
  {/snippet}
</LongList>

<style>
  h2 {
    padding-block: 1rem 0.25rem;
    font-size: var(--text-small);
    letter-spacing: 0;
    word-spacing: 0.06em;
  }
</style>
