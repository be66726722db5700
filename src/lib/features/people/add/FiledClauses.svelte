<!-- Each clause under the name of its place. A tap on one offers the other places. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { PLACES, type Place } from '$lib/core/introductions/filing';
  import type { FiledClause } from '$lib/core/introductions/introduction';
  import { CUE_LABELS } from '$lib/core/people/display/labels';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import CoveringSelect from '$lib/ui/forms/CoveringSelect.svelte';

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
</script>

<ul>
  {#each clauses as { text, place }, at (at)}
    <li>
      <div aria-hidden="true">
        <p class="soft small">{LABELS[place]()}</p>
        <p class={{ soft: place === 'leftOut' }} lang={languageOf(text)}>{text}</p>
      </div>
      <ChevronDown size={22} aria-hidden="true" />
      <CoveringSelect
        label={m.sentence_place_of({ words: text })}
        value={place}
        options={PLACES}
        labels={LABELS}
        onpick={(to) => onmove(at, to)}
      />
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
</style>
