<!-- Each clause under the name of its place. A tap on one offers the other places. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { PLACES, type Place } from '$lib/core/introductions/filing';
  import type { FiledClause } from '$lib/core/introductions/introduction';
  import { CUE_LABELS } from '$lib/core/people/display/labels';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';

  interface Props {
    clauses: readonly FiledClause[];
    onmove: (at: number, place: Place) => void;
  }

  let { clauses, onmove }: Props = $props();

  const LABELS: Record<Place, () => string> = {
    ...CUE_LABELS,
    name: m.name,
    note: m.note,
    whereMet: m.where_met,
    aside: m.sentence_aside,
    leftOut: m.sentence_left_out,
  };

  /** The list goes on showing the clause's place, until the parent has moved it. */
  function move(select: HTMLSelectElement, at: number, from: Place): void {
    const place = select.value as Place;
    select.value = from;
    onmove(at, place);
  }
</script>

<ul>
  {#each clauses as { text, place }, at (at)}
    <li>
      <div aria-hidden="true">
        <p class="soft small">{LABELS[place]()}</p>
        <p class={{ soft: place === 'leftOut' }} lang={languageOf(text)}>{text}</p>
      </div>
      <ChevronDown size={22} aria-hidden="true" />
      <select
        aria-label={m.sentence_place_of({ words: text })}
        value={place}
        onchange={({ currentTarget }) => move(currentTarget, at, place)}
      >
        {#each PLACES as option (option)}<option value={option}>{LABELS[option]()}</option>{/each}
      </select>
    </li>
  {/each}
</ul>

<style>
  ul {
    margin: 0;
    padding: 0;
    border: 1px solid var(--rule);
    border-radius: var(--card-radius);
    background: var(--raised);
    list-style: none;
  }
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 0.5rem 18px;
  }
  li + li {
    border-top: 1px solid var(--rule);
  }
  li:has(:focus-visible) {
    border-radius: var(--card-radius);
    outline: 3px solid var(--indigo);
  }
  li > :global(svg) {
    color: var(--indigo);
  }
  div {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  /* The whole row is the browser's own list. */
  select {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    background: var(--raised);
    opacity: 0;
    cursor: pointer;
  }
</style>
