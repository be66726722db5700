<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import UserX from '@lucide/svelte/icons/user-x';
  import { confirmRemoval } from '$lib/core/people/confirmations';
  import { removeWithdrawnPerson } from '$lib/core/people/consent/withdrawals';
  import { removePerson } from '$lib/core/people/people';
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { go } from '$lib/platform/i18n/navigation';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import Section from '$lib/ui/Section.svelte';

  let { person }: { person: Person } = $props();

  const confirmWithdrawal = (name: string): Promise<boolean> =>
    confirmFirst({
      title: m.withdraw_title({ name }),
      consequence: m.withdraw_consequence(),
      action: m.withdraw(),
      icon: UserX,
    });

  async function remove(withdrew: boolean): Promise<void> {
    const { id, name } = person;
    if (!(await (withdrew ? confirmWithdrawal(name) : confirmRemoval(name)))) return;
    await save(async () => {
      await (withdrew ? removeWithdrawnPerson(id) : removePerson(id));
      await go('/app/', { replaceState: true });
    });
  }
</script>

<Section title={m.removing()}>
  {#if person.consent}
    <Button icon={UserX} tone="danger" onclick={() => remove(true)}>{m.withdraw()}</Button>
  {/if}
  <Button icon={Trash} tone="danger" onclick={() => remove(false)}>
    {m.remove_action({ name: person.name })}
  </Button>
</Section>
