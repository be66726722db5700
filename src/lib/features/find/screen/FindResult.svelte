<!-- One result: who they are, what sets them apart, what matched, and the last talk with them. -->
<script lang="ts">
  import MessageCircle from '@lucide/svelte/icons/message-circle';
  import { rowLabelsOf } from '$lib/core/people/display/labels';
  import PersonRow from '$lib/core/people/display/PersonRow.svelte';
  import SawThemToday from '$lib/core/people/looks/SawThemToday.svelte';
  import type { Person } from '$lib/core/people/person';
  import type { Traits } from '$lib/core/traits/traits';
  import { lastTalkWith } from '$lib/features/notes/recall/last-talk';
  import { m } from '$lib/paraglide/messages';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import type { PersonHit } from '../find-people';
  import type { Excerpt } from '../finder';
  import Marked from './Marked.svelte';
  import { resultWords } from './result-words';

  interface Props {
    hit: PersonHit;
    rivals: readonly Person[];
    query: string;
    noticed: Traits;
    /** Whether they are one of the few whom the user most likely means. */
    isLikely: boolean;
  }
  let { hit, rivals, query, noticed, isLikely }: Props = $props();

  const { item: person, isDraft } = $derived(hit);
  const { who, apart, matched, talked } = $derived(
    resultWords(person, {
      query,
      noticed,
      rivals,
      excerpts: hit.excerpts(),
      isPartial: hit.coverage < 1,
      talked: lastTalkWith(vault.records, person.id)?.sentences ?? [],
    }),
  );
</script>

{#snippet joined(parts: Excerpt[], separator = ' · ')}
  {#each parts as part, at (at)}{at > 0 ? separator : ''}<Marked {...part} />{/each}
{/snippet}

<div class="result">
  <PersonRow
    person={{ ...person, name: person.name || m.label_no_name() }}
    to={isDraft ? `/app/add/#${person.id}` : `/app/person/#${person.id}`}
    labels={isDraft ? [m.label_unfinished()] : rowLabelsOf(person)}
  >
    <span class={['lines', { likely: isLikely }]}>
      {#if who.length > 0}<span>{@render joined(who)}</span>{/if}
      {#if apart.length > 0}<span class="apart">{@render joined(apart)}</span>{/if}
      {#if matched.length > 0}
        <span>
          {#each matched as part, at (at)}{at > 0 ? ' · ' : ''}<Marked {...part} fromMatch />{/each}
        </span>
      {/if}
      {#if talked.length > 0}
        <span>
          <MessageCircle size="1em" aria-hidden="true" />
          <span class="unseen">{m.find_last_talk()}</span>
          {@render joined(talked, ' ')}
        </span>
      {/if}
    </span>
  </PersonRow>
  {#if isLikely && !isDraft}<div class="saw"><SawThemToday {person} compact /></div>{/if}
</div>

<style>
  .result :global(a:has(.avatar)) {
    align-items: start;
    padding-block: 8px;
  }
  .lines {
    display: grid;
    gap: 2px;
    padding-bottom: 2px;
  }
  .lines > span {
    position: relative;
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 1;
    line-clamp: 1;
  }
  .likely > span,
  .lines > .apart {
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .apart {
    color: var(--ink);
  }
  .lines :global(svg) {
    vertical-align: -0.12em;
  }
  /* It starts under the name, and has no pill until it is pressed. */
  .saw {
    margin: -4px -8px 4px min(51px, 13vw);
  }
  .saw > :global(.row) {
    gap: 0;
  }
  .saw :global(.chip) {
    min-height: 40px;
    padding-inline: 8px;
  }
  .saw :global(.chip:not([aria-pressed='true'])) {
    border-color: transparent;
    color: var(--indigo);
  }
</style>
