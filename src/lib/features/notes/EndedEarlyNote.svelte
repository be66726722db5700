<!--
  A banner about a recording that ended early. It stays above every screen until the user has seen
  why.
-->
<script lang="ts">
  import NotebookText from '@lucide/svelte/icons/notebook-text';
  import { m } from '$lib/paraglide/messages';
  import { currentFragment } from '$lib/platform/i18n/navigation';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { endedEarly, notesIn } from './note';

  const notes = $derived(notesIn(vault.records));
  const untold = $derived(
    notes.find(({ note }) => note.kind === 'recorded' && endedEarly(note) && !note.told),
  );
</script>

{#if untold && untold.id !== currentFragment()}
  <Banner text={m.notes_untold()}>
    <Button icon={NotebookText} to="/app/person/note/#{untold.id}">{m.notes_open()}</Button>
  </Banner>
{/if}
