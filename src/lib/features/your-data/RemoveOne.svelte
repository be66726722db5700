<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { confirmRemoval } from '$lib/core/people/confirmations';
  import PersonSelect from '$lib/core/people/display/PersonSelect.svelte';
  import { everybody, removePerson } from '$lib/core/people/people';
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Section from '$lib/ui/Section.svelte';

  let pickedId = $state('');
  let removedName = $state('');

  const people = $derived(everybody());
  const picked = $derived(people.find(({ id }) => id === pickedId));

  async function remove({ id, name }: Person): Promise<void> {
    if (!(await confirmRemoval(name))) return;
    await save(async () => {
      await removePerson(id);
      pickedId = '';
      removedName = name;
    });
  }
</script>

{#if people.length > 0}
  <Section title={m.data_remove_title()}>
    <PersonSelect label={m.person()} {people} bind:value={pickedId} />
    {#if picked}
      <Button icon={Trash} tone="danger" onclick={() => remove(picked)}>
        {m.remove_action({ name: picked.name })}
      </Button>
    {/if}
  </Section>
{/if}
{#if removedName}<Notice tone="news">{m.data_removed({ name: removedName })}</Notice>{/if}
