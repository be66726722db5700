<script lang="ts">
  import { go } from '$lib/i18n/navigation';
  import { m } from '$lib/paraglide/messages';
  import CueFields from '$lib/people/CueFields.svelte';
  import { detailsOf, LIMITS } from '$lib/people/details';
  import LineFields from '$lib/people/LineFields.svelte';
  import type { Person } from '$lib/people/person';
  import { save } from '$lib/storage/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Field from '$lib/ui/Field.svelte';
  import Form from '$lib/ui/Form.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';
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
