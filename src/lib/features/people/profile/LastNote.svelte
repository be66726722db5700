<!-- The start of the latest note about somebody. It leads to the whole note. -->
<script lang="ts">
  import type { PersonId } from '$lib/core/people/person';
  import { notesIn, passagesIn } from '$lib/features/notes/note';
  import { m } from '$lib/paraglide/messages';
  import { formatDay } from '$lib/platform/i18n/format';
  import { languageOf } from '$lib/platform/i18n/languages';
  import { pathTo } from '$lib/platform/i18n/paths';
  import { dayOf } from '$lib/platform/time/day';
  import { vault } from '$lib/platform/vault/vault.svelte';

  /** Enough to fill the two lines. A screen reader would otherwise read a whole recording. */
  const PASSAGES_SHOWN = 3;

  let { id }: { id: PersonId } = $props();

  const [last] = $derived(notesIn(vault.records, id));
  const passages = $derived(last ? passagesIn(last.note).slice(0, PASSAGES_SHOWN) : []);
  const words = $derived(passages.map(({ text }) => text).join(' '));
</script>

{#if last && words}
  <a class="card" href={pathTo(`/app/person/note/#${last.id}`)}>
    <span class="soft small">{m.last_note({ day: formatDay(dayOf(last.note.at)) })}</span>
    <span class="words" lang={languageOf(words)}>{words}</span>
  </a>
{/if}

<style>
  a {
    display: grid;
    padding-block: 0.5rem 0.625rem;
    color: inherit;
    text-decoration: none;
  }
  .words {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
