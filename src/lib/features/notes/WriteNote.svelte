<!-- Types a new note, or edits the one in the address. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { untrack } from 'svelte';
  import * as v from 'valibot';
  import { keepTyping } from '$lib/core/people/drafts/keep-typing';
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { currentFragment, go } from '$lib/platform/i18n/navigation';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Form from '$lib/ui/forms/Form.svelte';
  import KeptTyping from '$lib/ui/forms/KeptTyping.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import DictationField from '$lib/ui/voice/DictationField.svelte';
  import { newNoteId, NOTE, NOTE_LIMITS } from './note';
  import { sentencesOf } from './recall/passages';
  import { saveTypedNote } from './typed-note';

  let { person }: { person: Person } = $props();

  const address = currentFragment();
  const stored = vault.records.get(NOTE, address);
  const editing = stored?.kind === 'typed' ? stored : undefined;
  const id = editing ? address : newNoteId(untrack(() => person.id));
  const typing = keepTyping(`${address}/note`, v.string(), editing?.text ?? '');
  const text = $derived(typing.value);
  let tried = $state(false);
  const empty = $derived(sentencesOf(text.slice(0, NOTE_LIMITS.text)).length === 0);

  async function submit(): Promise<void> {
    await saveTypedNote(id, text);
    await typing.finish();
    await go(`/app/person/note/#${id}`, { replaceState: true });
  }
</script>

<Form check={() => (tried = true)} onsubmit={() => save(submit)}>
  <Screen
    title={m.notes_write_title({ name: person.name })}
    tabTitle={m.notes_type()}
    back={editing ? `/app/person/note/#${id}` : `/app/person/#${person.id}`}
  >
    <KeptTyping {typing} />
    <DictationField
      label={m.notes_your_note()}
      hint={m.notes_write_hint({ limit: NOTE_LIMITS.text })}
      bind:value={typing.value}
      rows={9}
      limit={NOTE_LIMITS.text}
      error={tried && empty ? m.notes_text_needed() : undefined}
    />
    {#snippet actions()}<Button icon={Check} tone="main" type="submit">{m.save()}</Button>{/snippet}
  </Screen>
</Form>
