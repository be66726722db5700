<!-- Merges somebody who has no face into another entry, when the two turn out to be one person. -->
<script lang="ts">
  import Merge from '@lucide/svelte/icons/merge';
  import X from '@lucide/svelte/icons/x';
  import PersonSelect from '$lib/core/people/display/PersonSelect.svelte';
  import { everybody, findPerson } from '$lib/core/people/people';
  import type { Person, PersonId } from '$lib/core/people/person';
  import { mergePeople } from '$lib/features/joining/merge';
  import { m } from '$lib/paraglide/messages';
  import { go } from '$lib/platform/i18n/navigation';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';

  let { person }: { person: Person } = $props();

  let isOpen = $state(false);
  let otherId = $state('');
  const other = $derived(findPerson(otherId));

  async function merge(from: PersonId, into: PersonId): Promise<void> {
    await mergePeople(from, into);
    await go(`/app/person/#${into}`, { replaceState: true });
  }
</script>

{#if everybody().length > 1}
  <Button icon={Merge} tone="quiet" onclick={() => (isOpen = true)}>{m.merge_title()}</Button>
{/if}
{#if isOpen}
  <Dialog title={m.merge_title()} onclose={() => (isOpen = false)}>
    <PersonSelect
      label={m.merge_who()}
      people={everybody().filter(({ id, sample }) => id !== person.id && !sample)}
      bind:value={otherId}
    />
    {#if other}
      <p>{m.merge_consequence({ name: other.name })}</p>
      <Button icon={Merge} tone="main" onclick={() => save(() => merge(person.id, otherId))}>
        {m.merge_action({ name: other.name })}
      </Button>
    {/if}
    <Button icon={X} onclick={() => (isOpen = false)}>{m.cancel()}</Button>
  </Dialog>
{/if}
