<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { untrack } from 'svelte';
  import * as v from 'valibot';
  import { standingOf } from '$lib/core/people/consent/consent';
  import { detailsOf, DetailsSchema, LIMITS } from '$lib/core/people/details';
  import { keepTyping } from '$lib/core/people/drafts/keep-typing';
  import LooksFields from '$lib/core/people/looks/LooksFields.svelte';
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { go } from '$lib/platform/i18n/navigation';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Field from '$lib/ui/forms/Field.svelte';
  import Form from '$lib/ui/forms/Form.svelte';
  import KeptTyping from '$lib/ui/forms/KeptTyping.svelte';
  import Toggle from '$lib/ui/forms/Toggle.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import DictationField from '$lib/ui/voice/DictationField.svelte';
  import LineFields from '../form/LineFields.svelte';
  import { saveDetails } from './edits';

  let { person }: { person: Person } = $props();
  const { id, consent } = $derived(person);
  /**
   * The details being edited. `before` is kept too, so that saving changes only what the user
   * changed.
   */
  const typing = untrack(() =>
    keepTyping(`${id}/details`, v.object({ before: DetailsSchema, details: DetailsSchema }), {
      before: detailsOf(person),
      details: detailsOf(person),
    }),
  );
  const { details } = $derived(typing.value);
  const isRenamed = $derived(
    details.name.trim() && standingOf({ ...person, ...details }) === 'renamed',
  );

  async function submit(): Promise<void> {
    await saveDetails(id, typing.value.before, detailsOf(details));
    await typing.finish();
    await go(`/app/person/#${id}`, { replaceState: true });
  }
</script>

<Form onsubmit={() => save(submit)}>
  <Screen title={m.edit_details()} back="/app/person/#{person.id}" dense>
    <div class="stack">
      <KeptTyping {typing} />
      <Field
        label={m.name()}
        bind:value={typing.value.details.name}
        limit={LIMITS.name}
        autocapitalize="words"
        error={details.name.trim() ? undefined : m.name_needed()}
      />
      {#if consent && isRenamed}
        <Notice tone="news">
          {m.ask_again_renamed({ name: consent.name })}
        </Notice>
      {/if}
      <LooksFields bind:looks={typing.value.details} />
      <DictationField
        label={m.note()}
        bind:value={typing.value.details.note}
        limit={LIMITS.note}
        autocapitalize="none"
      />
      <DictationField
        label={m.where_met()}
        bind:value={typing.value.details.whereMet}
        limit={LIMITS.whereMet}
      />
      <Toggle
        label={m.is_child()}
        hint={m.is_child_hint()}
        bind:checked={typing.value.details.isChild}
      />
      <LineFields stored={person} bind:details={typing.value.details} />
    </div>
    {#snippet actions()}<Button icon={Check} tone="main" type="submit">{m.save()}</Button>{/snippet}
  </Screen>
</Form>
