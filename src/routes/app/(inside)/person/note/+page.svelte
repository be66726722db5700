<script lang="ts">
  import { NOTE } from '$lib/features/notes/note';
  import NoteScreen from '$lib/features/notes/NoteScreen.svelte';
  import WithPerson from '$lib/features/people/profile/WithPerson.svelte';
  import { m } from '$lib/paraglide/messages';
  import { currentFragment } from '$lib/platform/i18n/navigation';
  import { vault } from '$lib/platform/vault/vault.svelte';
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
