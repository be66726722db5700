<!-- Offers ways to prevent another wrong name, for somebody who has been reported. -->
<script lang="ts">
  import Camera from '@lucide/svelte/icons/camera';
  import Check from '@lucide/svelte/icons/check';
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import Flag from '@lucide/svelte/icons/flag';
  import Shield from '@lucide/svelte/icons/shield';
  import { settings } from '$lib/core/settings/settings';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { takeFocus } from '$lib/ui/navigation/focus';
  import Notice from '$lib/ui/Notice.svelte';
  import { updatePerson } from '../people';
  import type { Person } from '../person';
  import { REPORTS, suggestionsFor } from './reports';

  let { person }: { person: Person } = $props();
  const { id, name } = $derived(person);
  const count = $derived(vault.records.get(REPORTS, id)?.length ?? 0);
  const suggestions = $derived(suggestionsFor(person, settings.strictness));

  let confirmation = $state.raw<(inputs: { name: string }) => string>();

  function take(change: Partial<Person>, done: typeof confirmation): Promise<void> {
    return save(async () => {
      await updatePerson(id, change);
      confirmation = done;
    });
  }
</script>

{#if count > 0}
  <Notice tone="news" icon={Flag}>{m.reports_count({ name, count })}</Notice>
  {#if confirmation}
    {#key confirmation}
      <div tabindex="-1" {@attach takeFocus}>
        <Notice tone="news" icon={Check}>{confirmation({ name })}</Notice>
      </div>
    {/key}
  {/if}
  {#if suggestions.includes('careful')}
    <Button icon={Shield} onclick={() => take({ strictness: 'careful' }, m.suggested_careful)}>
      {m.suggest_careful({ name })}
    </Button>
  {/if}
  {#if suggestions.includes('hold')}
    <Button icon={CircleDashed} onclick={() => take({ holdAtMaybe: true }, m.suggested_hold)}>
      {m.suggest_hold({ name })}
    </Button>
  {/if}
  {#if suggestions.includes('new-photos')}
    <Button icon={Camera} to="/app/person/photos/#{id}">{m.photos_new()}</Button>
  {/if}
{/if}
