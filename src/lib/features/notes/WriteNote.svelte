<!-- Types a new note, or edits the one in the address. -->
<script lang="ts" module>
  import { SvelteMap } from 'svelte/reactivity';

  /** What is typed but not saved, by address. The lock screen or a slip on Back must not cost it. */
  const unsaved = new SvelteMap<string, string>();
</script>

<script lang="ts">
  import { sentencesOf } from '$lib/core/language/recall/passages';
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { currentFragment, go } from '$lib/platform/i18n/navigation';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Form from '$lib/ui/Form.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import DictationField from '$lib/ui/voice/DictationField.svelte';
  import Check from '@lucide/svelte/icons/check';
  import { untrack } from 'svelte';
  import { newNoteId, NOTE, NOTE_LIMITS } from './note';
  import { typeNote } from './typing';

  let { person }: { person: Person } = $props();

  const address = currentFragment();
  const stored = vault.records.get(NOTE, address);
  const editing = stored?.kind === 'typed' ? stored : undefined;
  const id = editing ? address : newNoteId(untrack(() => person.id));
  const text = $derived(unsaved.get(address) ?? editing?.text ?? '');
  let tried = $state(false);
  const empty = $derived(sentencesOf(text.slice(0, NOTE_LIMITS.text)).length === 0);

  async function submit(): Promise<void> {
    await vault.commit((edit) => typeNote(edit, id, text));
    await go(`/app/person/note/#${id}`, { replaceState: true });
    unsaved.delete(address);
  }
</script>

<Form check={() => (tried = true)} onsubmit={() => save(submit)}>
  <Screen
    title={m.notes_write_title({ name: person.name })}
    tabTitle={m.notes_type()}
    back={editing ? `/app/person/note/#${id}` : `/app/person/#${person.id}`}
  >
    <DictationField
      label={m.notes_your_note()}
      hint={m.notes_write_hint({ limit: NOTE_LIMITS.text })}
      bind:value={() => text, (typed) => unsaved.set(address, typed)}
      rows={9}
      limit={NOTE_LIMITS.text}
      error={tried && empty ? m.notes_text_needed() : undefined}
    />
    {#snippet actions()}<Button icon={Check} tone="main" type="submit">{m.save()}</Button>{/snippet}
  </Screen>
</Form>
