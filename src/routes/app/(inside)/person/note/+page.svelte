<script lang="ts">
  import { currentFragment } from '$lib/i18n/navigation';
  import { NOTE } from '$lib/notes/note';
  import NoteScreen from '$lib/notes/NoteScreen.svelte';
  import { m } from '$lib/paraglide/messages';
  import WithPerson from '$lib/person/WithPerson.svelte';
  import { vault } from '$lib/storage/vault.svelte';
  import Screen from '$lib/ui/Screen.svelte';

  const id = $derived(currentFragment());
  const note = $derived(vault.records.get(NOTE, id));
</script>

<WithPerson>
  {#snippet children(person)}
    {#if note}
      {#key id}<NoteScreen {person} filed={{ id, note }} />{/key}
    {:else}
      <Screen title={m.notes_title()} back="/app/person/#{person.id}">
        <p>{m.notes_missing()}</p>
      </Screen>
    {/if}
  {/snippet}
</WithPerson>
