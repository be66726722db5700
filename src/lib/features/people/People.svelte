<script lang="ts">
  import ArchiveArrowUp from '@lucide/svelte/icons/archive-arrow-up';
  import IdCard from '@lucide/svelte/icons/id-card';
  import Link from '@lucide/svelte/icons/link';
  import Play from '@lucide/svelte/icons/play';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import type { Snippet } from 'svelte';
  import { hasYes } from '$lib/core/people/consent';
  import type { Details } from '$lib/core/people/details';
  import { DRAFT, type Draft } from '$lib/core/people/draft';
  import EmptyPeople from '$lib/core/people/EmptyPeople.svelte';
  import { labelsOf } from '$lib/core/people/labels';
  import { everybody } from '$lib/core/people/people';
  import PersonRow from '$lib/core/people/PersonRow.svelte';
  import SampleCard from '$lib/core/people/samples/SampleCard.svelte';
  import { addSamples } from '$lib/core/people/samples/samples';
  import { matchesSearch } from '$lib/core/people/search';
  import { isWaiting } from '$lib/features/consent/requests';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Field from '$lib/ui/Field.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import { spareCards } from './helper/cards';

  let { notices }: { notices: Snippet } = $props();

  const people = $derived(everybody());
  const drafts = $derived(vault.records.all(DRAFT));
  const spare = $derived(spareCards(vault.records).length);
  const onlySamples = $derived(people.length > 0 && people.every((person) => person.sample));
  let query = $state('');
  const found = <Listed extends Details>(all: Listed[]): Listed[] =>
    all.filter((details) => matchesSearch(details, query));

  function labelOf(draft: Draft): string {
    if (isWaiting(vault.records, draft.id)) return m.label_waiting();
    return hasYes(draft) && draft.consent?.way === 'link' ? m.way_link() : m.label_unfinished();
  }
</script>

<Screen title={m.tab_people()}>
  {@render notices()}
  {#if people.length + drafts.length === 0}
    <EmptyPeople text={m.people_empty()} />
    <Button icon={ArchiveArrowUp} tone="quiet" to="/app/restore/">{m.restore_title()}</Button>
  {:else}
    <div>
      <Field type="search" label={m.search_label()} bind:value={query} />
      <p class="soft small" role="status">
        {query.trim() && m.search_found({ count: found([...drafts, ...people]).length })}
      </p>
    </div>
    <ul class="stack">
      {#each found(drafts) as draft (draft.id)}
        <li>
          <PersonRow
            person={{ ...draft, name: draft.name || m.label_no_name(), sample: null }}
            to="/app/add/#{draft.id}"
            labels={[labelOf(draft)]}
          />
        </li>
      {/each}
      {#each found(people) as person (person.id)}
        <li><PersonRow {person} to="/app/person/#{person.id}" labels={labelsOf(person)} /></li>
      {/each}
    </ul>
  {/if}
  {#if people.some((person) => person.sample)}<SampleCard offerDemo={!onlySamples} />{/if}
  <Button icon={Link} tone="quiet" to="/app/receive/">{m.receive_paste()}</Button>
  {#if spare > 0}<Button icon={IdCard} to="/app/receive/">
      {m.cards_waiting({ count: spare })}
    </Button>{/if}

  {#snippet actions()}
    <Button icon={UserPlus} tone="main" to="/app/add/">{m.add_someone()}</Button>
    {#if people.length === 0}
      <Button icon={Sparkles} onclick={() => save(addSamples)}>{m.samples_try()}</Button>
    {:else if onlySamples}
      <Button icon={Play} to="/app/whisper/#demo">{m.demo_camera_use()}</Button>
    {/if}
  {/snippet}
</Screen>

<style>
  ul {
    gap: 0.625rem;
  }
</style>
