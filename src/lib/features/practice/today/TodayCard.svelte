<!-- One person on today's list. The row opens to all that the user may want to go over. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import MessageCircle from '@lucide/svelte/icons/message-circle';
  import { planAt } from '$lib/core/people/day-plan';
  import Avatar from '$lib/core/people/display/Avatar.svelte';
  import { rowLabelsOf } from '$lib/core/people/display/labels';
  import { howTheyLook, whoTheyAre } from '$lib/core/people/display/summary';
  import type { Person } from '$lib/core/people/person';
  import { lastTalkWith } from '$lib/features/notes/recall/last-talk';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import { now } from '$lib/platform/time/clock';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import GoingOver from './GoingOver.svelte';
  import type { LookAlikeFinder } from './look-alikes';

  interface Props {
    /** In today's clothes. */
    person: Person;
    lookAlikeOf: LookAlikeFinder;
    playing: boolean;
  }
  let { person, lookAlikeOf, playing }: Props = $props();

  const wearing = $derived(planAt(vault.records, person.id, now())?.wearing ?? '');
  const lookAlike = $derived(lookAlikeOf(person, wearing));
  const about = $derived(
    [...howTheyLook(person).filter((look) => look !== wearing), ...whoTheyAre(person)].join(' · '),
  );
  const talked = $derived(lastTalkWith(vault.records, person.id)?.sentences.join(' '));
  let isOpen = $state(false);

  function revealWhilePlaying(row: HTMLElement): void {
    if (playing) row.scrollIntoView({ block: 'nearest' });
  }
</script>

<div aria-current={playing || undefined} {@attach revealWhilePlaying}>
  <button type="button" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
    <Avatar {person} size={52} />
    <span class="words">
      <span class="row">
        <span class="name" lang={languageOf(person.name)}>{person.name}</span>
        {#each rowLabelsOf(person) as label (label)}<span class="tag">{label}</span>{/each}
        {#if wearing}<span class="wearing line small">{m.today_wearing_is({ wearing })}</span>{/if}
      </span>
      {#if lookAlike}
        {const name = $derived(lookAlike.other.name)}
        {const apart = $derived(lookAlike.differences.join(', '))}
        <span class="small">
          {#if apart}
            <span class="soft">{m.today_unlike({ name })}</span>
            <strong lang={languageOf(apart)}>{apart}</strong>
          {:else}
            <span class="soft">{m.today_looks_like({ name })}</span>
          {/if}
        </span>
      {:else if about}
        <span class="line soft small" lang={languageOf(about)}>{about}</span>
      {/if}
      {#if talked}
        <span class="line soft small">
          <MessageCircle size={13} aria-hidden="true" />
          <span class="unseen">{m.today_talked()}:</span>
          <span lang={languageOf(talked)}>{talked}</span>
        </span>
      {/if}
    </span>
    <ChevronDown size={18} aria-hidden="true" />
  </button>
</div>
{#if isOpen}<GoingOver {person} {wearing} />{/if}

<style>
  [aria-current] {
    border-radius: 12px;
    outline: 3px solid var(--indigo);
  }
  button {
    display: flex;
    align-items: center;
    gap: 10px;
    width: 100%;
    min-height: 64px;
    padding: 3px 0;
    border: 0;
    background: none;
    text-align: start;
    cursor: pointer;
  }
  button > :global(svg) {
    color: var(--ink-soft);
  }
  [aria-expanded='true'] > :global(svg) {
    rotate: 180deg;
  }
  .words {
    display: grid;
    flex: 1;
    line-height: 1.35;
  }
  .row {
    align-items: baseline;
    gap: 0 0.5rem;
  }
  .wearing {
    flex: 1 1 6.5rem;
    color: var(--indigo);
  }
  /* A closed row keeps each of these to one line, and an open one shows them whole. */
  [aria-expanded='false'] .line {
    position: relative;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .line > :global(svg) {
    vertical-align: -1px;
  }
</style>
