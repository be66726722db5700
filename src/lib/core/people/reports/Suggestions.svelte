<script lang="ts">
  import { settings } from '$lib/core/settings/settings';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import { updatePerson } from '../people';
  import type { Person } from '../person';
  import Camera from '@lucide/svelte/icons/camera';
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import Flag from '@lucide/svelte/icons/flag';
  import Shield from '@lucide/svelte/icons/shield';
  import { REPORTS, suggestionsFor } from './reports';

  let { person }: { person: Person } = $props();
  const { id, name } = $derived(person);
  const count = $derived(vault.records.get(REPORTS, id)?.length ?? 0);
  const suggestions = $derived(suggestionsFor(person, settings.strictness));
</script>

{#if count > 0}
  <Notice tone="news" icon={Flag}>{m.reports_count({ name, count })}</Notice>
  {#if suggestions.includes('careful')}
    <Button icon={Shield} onclick={() => save(() => updatePerson(id, { strictness: 'careful' }))}>
      {m.suggest_careful({ name })}
    </Button>
  {/if}
  {#if suggestions.includes('hold')}
    <Button icon={CircleDashed} onclick={() => save(() => updatePerson(id, { holdAtMaybe: true }))}>
      {m.suggest_hold({ name })}
    </Button>
  {/if}
  {#if suggestions.includes('new-photos')}
    <Button icon={Camera} to="/app/person/photos/#{id}">{m.photos_new()}</Button>
  {/if}
{/if}
