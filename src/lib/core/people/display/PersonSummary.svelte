<!-- Somebody at a glance: their figure, their name, who they are, and what tells them apart. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { languageOf } from '$lib/platform/i18n/languages';
  import { inTodaysClothes } from '../day-plan';
  import type { Details } from '../details';
  import type { Person } from '../person';
  import Avatar from './Avatar.svelte';
  import { howTheyLook, whoTheyAre } from './summary';

  interface Props {
    person: Details & Pick<Person, 'id' | 'sample'>;
    labels?: readonly string[];
    /** What to show under the name, in place of who they are and how they look. */
    children?: Snippet;
  }
  let { person, labels = [], children }: Props = $props();

  const dressed = $derived(inTodaysClothes(person));
</script>

{#snippet line(parts: string[], role: string)}
  {const text = $derived(parts.join(' · '))}
  {#if text}<span class={['line small', role]} lang={languageOf(text)}>{text}</span>{/if}
{/snippet}

<Avatar person={dressed} />
<span class="words">
  <span class="row">
    <span class="name" lang={languageOf(person.name)}>{person.name}</span>
    {#each labels as label (label)}<span class="tag">{label}</span>{/each}
    {#if !children}{@render line(whoTheyAre(person), 'who')}{/if}
  </span>
  {#if children}
    <span class="soft small">{@render children()}</span>
  {:else}
    {@render line(howTheyLook(dressed), 'soft')}
  {/if}
</span>

<style>
  .words {
    display: grid;
    flex: 1;
    gap: 2px;
    line-height: 1.3;
  }
  .row {
    align-items: baseline;
    gap: 0 0.5rem;
  }
  .name {
    line-height: 1.2;
  }
  .tag {
    margin-bottom: 3px;
    padding-block: 0;
  }
  /* Only the sides are clipped, so that marks above and below a tight line stay whole. */
  .line {
    overflow-x: clip;
    line-height: 1.25;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  /* It stands beside the name while a few words fit there, and otherwise under it. */
  .who {
    flex: 1 1 8rem;
    max-width: max-content;
  }
</style>
