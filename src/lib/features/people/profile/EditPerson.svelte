<script lang="ts">
  import CueFields from '$lib/core/people/CueFields.svelte';
  import { detailsOf, LIMITS } from '$lib/core/people/details';
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { go } from '$lib/platform/i18n/navigation';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Field from '$lib/ui/Field.svelte';
  import Form from '$lib/ui/Form.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';
  import LineFields from '../LineFields.svelte';
  import Check from '@lucide/svelte/icons/check';
  import { untrack } from 'svelte';
  import { saveDetails } from './edits';

  let { person }: { person: Person } = $props();
  const before = untrack(() => detailsOf(person));
  let details = $state(detailsOf(before));

  async function submit(): Promise<void> {
    await saveDetails(person.id, before, detailsOf(details));
    await go(`/app/person/#${person.id}`, { replaceState: true });
  }
</script>

<Form onsubmit={() => save(submit)}>
  <Screen title={m.edit_details()} back="/app/person/#{person.id}">
    <Field
      label={m.name()}
      bind:value={details.name}
      limit={LIMITS.name}
      autocapitalize="words"
      error={details.name.trim() ? undefined : m.name_needed()}
    />
    <Toggle label={m.is_child()} hint={m.is_child_hint()} bind:checked={details.isChild} />
    <LineFields id={person.id} bind:details />
    <CueFields bind:details dictation />
    {#snippet actions()}<Button icon={Check} tone="main" type="submit">{m.save()}</Button>{/snippet}
  </Screen>
</Form>
