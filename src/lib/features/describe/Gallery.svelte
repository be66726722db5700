<!-- The figures of a group side by side. A tap on one goes to that person. -->
<script lang="ts">
  import Avatar from '$lib/core/people/display/Avatar.svelte';
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import { isDescribed } from './queue.svelte';

  const FIGURE_SIZE = 60;

  interface Props {
    people: readonly Person[];
    current?: Person;
    onpick: (position: number) => void;
  }
  let { people, current, onpick }: Props = $props();
</script>

<ul>
  {#each people as person, position (person.id)}
    <li data-about={person.id}>
      <button type="button" aria-current={person === current} onclick={() => onpick(position)}>
        <Avatar {person} size={FIGURE_SIZE} figureOnly />
        <span lang={languageOf(person.name)}>{person.name}</span>
        {#if !isDescribed(person)}<span class="unseen">{m.describe_not_yet()}</span>{/if}
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 5rem), 1fr));
    gap: 2px;
    padding: 0;
    list-style: none;
  }
  :global([data-picture-menus='true']) ul {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 6.25rem), 1fr));
  }
  button {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 4px;
    width: 100%;
    height: 100%;
    padding: 6px 2px;
    border: 0;
    border-radius: 16px;
    background: none;
    font-size: 0.875rem;
    line-height: 1.25;
    cursor: pointer;
  }
  [aria-current='true'] {
    outline: 2px solid var(--indigo);
    background: var(--indigo-wash);
  }
</style>
