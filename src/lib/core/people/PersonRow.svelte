<script lang="ts">
  import { languageOf } from '$lib/platform/i18n/languages';
  import { pathTo, type Route } from '$lib/platform/i18n/paths';
  import HearButton from '$lib/ui/voice/HearButton.svelte';
  import Avatar from './Avatar.svelte';
  import type { Details } from './details';
  import type { Person } from './person';
  import { spokenSummary } from './spoken-summary';

  interface Props {
    person: Details & Pick<Person, 'id' | 'sample'>;
    to: Route;
    labels: readonly string[];
  }

  let { person, to, labels }: Props = $props();
</script>

<div class="card">
  <a href={pathTo(to)}>
    <Avatar {person} />
    <span class="words">
      <span class="name" lang={languageOf(person.name)}>{person.name}</span>
      <span class="soft small" lang={languageOf(person.note)}>{person.note}</span>
      <span class="row">
        {#each labels as label (label)}<span class="tag">{label}</span>{/each}
      </span>
    </span>
  </a>
  <HearButton text={spokenSummary(person)} about={person.name} />
</div>

<style>
  .card {
    display: flex;
    align-items: center;
    padding: 0 12px 0 0;
  }
  a {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25rem 14px;
    padding: 12px 8px 12px 14px;
    border-radius: inherit;
    color: inherit;
    text-decoration: none;
  }
  .card:hover {
    border-color: var(--edge);
  }
  .words {
    display: grid;
    flex: 1 1 7rem;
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
