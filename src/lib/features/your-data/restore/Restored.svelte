<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import Users from '@lucide/svelte/icons/users';
  import { LOCK } from '$lib/core/lock/lock-record';
  import { DRAFT } from '$lib/core/people/drafts/draft';
  import { findPerson } from '$lib/core/people/people';
  import type { PersonId } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { formatList } from '$lib/platform/i18n/format';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import type { Snapshot } from '../backup/contents';
  import Persistence from '../backup/Persistence.svelte';
  import { displacedIn, withBuzzTaken } from './displaced';

  let { ids, file }: { ids: readonly PersonId[]; file: Snapshot | undefined } = $props();

  const MOST_NAMED = 10;

  const here = $derived(
    [...new Set(ids)].flatMap((id) => findPerson(id) ?? vault.records.get(DRAFT, id) ?? []),
  );
  const held = $derived(here.filter(({ id }) => findPerson(id)?.lookAlike));
  const displaced = $derived(displacedIn(vault.records));
  const withoutBuzz = $derived(file ? withBuzzTaken(vault.records, file.records) : []);
  const namesOf = (some: { name: string }[]): string =>
    formatList(some.map(({ name }) => name || m.label_no_name()));
</script>

<Screen title={m.restore_done()}>
  <p>
    {here.length > 0
      ? m.restore_back({
          names: here.length > MOST_NAMED ? m.people_count({ count: here.length }) : namesOf(here),
        })
      : m.restore_settings_back()}
  </p>
  {#if held.length > 0}<Notice>{namesOf(held)}: {m.held_look_alike()}</Notice>{/if}
  {#if displaced.length > 0}
    <Notice>{m.seats_would_lose({ names: namesOf(displaced) })}</Notice>
  {/if}
  {#if withoutBuzz.length > 0}
    <Notice>{m.restore_buzz_taken({ names: namesOf(withoutBuzz) })}</Notice>
  {/if}
  {#if file?.hadLock && !vault.records.entry(LOCK)}
    <Notice>{m.restore_lock_gone()}</Notice>
    <Button icon={Lock} to="/app/settings/lock/">{m.restore_lock_again()}</Button>
  {/if}
  <Persistence />
  {#snippet actions()}
    <Button icon={Users} tone="main" to="/app/">{m.restore_see_people()}</Button>
  {/snippet}
</Screen>
