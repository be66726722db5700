<script lang="ts">
  import { languageOf } from '$lib/i18n/languages';
  import { pathTo, type Route } from '$lib/i18n/paths';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Avatar from './Avatar.svelte';
  import type { Person } from './person';

  interface Props {
    person: Pick<Person, 'id' | 'name' | 'sample' | 'note'>;
    to: Route;
    labels: readonly string[];
  }

  let { person, to, labels }: Props = $props();
</script>

<a class="card" href={pathTo(to)}>
  <Avatar {person} />
  <span class="words">
    <span class="name" lang={languageOf(person.name)}>{person.name}</span>
    <span class="soft small" lang={languageOf(person.note)}>{person.note}</span>
    <span class="row">
      {#each labels as label (label)}<span class="tag">{label}</span>{/each}
    </span>
  </span>
  <ChevronRight aria-hidden="true" />
</a>

<style>
  a {
    display: flex;
    align-items: center;
    gap: 0.875rem;
    padding: 0.75rem 0.875rem;
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    border-color: var(--edge);
  }
  .words {
    display: grid;
    flex: 1;
  }
  .name {
    font-size: var(--text-large);
  }
  .row {
    gap: 0 0.375rem;
  }
  .tag {
    margin-top: 0.25rem;
  }
</style>
