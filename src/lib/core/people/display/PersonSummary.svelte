<!-- Somebody in two lines: their name, and what tells them apart. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { languageOf } from '$lib/platform/i18n/languages';
  import { relationsText } from '../circles/relations';
  import { cuesOf, type Details } from '../details';
  import { everybody } from '../people';
  import type { Person } from '../person';
  import Avatar from './Avatar.svelte';
  interface Props {
    person: Details & Pick<Person, 'id' | 'sample'>;
    labels?: readonly string[];
    /** What to show in place of the person's cues. */
    children?: Snippet;
  }
  let { person, labels = [], children }: Props = $props();

  const about = $derived(
    [...cuesOf(person), person.note, relationsText(person.id, everybody()), person.whereMet]
      .filter(Boolean)
      .join(' · '),
  );
</script>

<Avatar {person} />
<span class="words">
  <span class="row">
    <span class="name" lang={languageOf(person.name)}>{person.name}</span>
    {#each labels as label (label)}<span class="tag">{label}</span>{/each}
  </span>
  {#if children}
    <span class="soft small">{@render children()}</span>
  {:else}
    <span class="soft small about" lang={languageOf(about)}>{about}</span>
  {/if}
</span>

<style>
  .words {
    display: grid;
    flex: 1;
    line-height: 1.35;
  }
  .row {
    gap: 0 0.375rem;
  }
  .about {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
