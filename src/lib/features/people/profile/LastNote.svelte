<!-- The start of the latest note about somebody. It leads to the whole note. -->
<script lang="ts">
  import type { PersonId } from '$lib/core/people/person';
  import { lastTalkWith } from '$lib/features/notes/recall/last-talk';
  import { m } from '$lib/paraglide/messages';
  import { formatDay } from '$lib/platform/i18n/format';
  import { languageOf } from '$lib/platform/i18n/languages';
  import { pathTo } from '$lib/platform/i18n/paths';
  import { dayOf } from '$lib/platform/time/day';
  import { vault } from '$lib/platform/vault/vault.svelte';

  let { id }: { id: PersonId } = $props();

  const last = $derived(lastTalkWith(vault.records, id));
</script>

{#if last}
  {const words = $derived(last.sentences.join(' '))}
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
