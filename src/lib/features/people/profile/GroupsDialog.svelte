<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { untrack } from 'svelte';
  import { LIMITS } from '$lib/core/people/details';
  import { groupNamed, groupsOf, setInGroup } from '$lib/core/people/groups';
  import { everybody } from '$lib/core/people/people';
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { clipped } from '$lib/platform/i18n/text';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Chip from '$lib/ui/Chip.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Field from '$lib/ui/Field.svelte';
  import Form from '$lib/ui/Form.svelte';
  let { person, onclose }: { person: Person; onclose: () => void } = $props();

  /** A group stays on offer after its last member has left it here. */
  const groups = untrack(() => groupsOf(everybody()));
  let typed = $state('');

  const set = (group: string, isIn: boolean): Promise<void> =>
    save(() => vault.commit((edit) => setInGroup(edit, person.id, group, isIn)));

  async function finish(): Promise<void> {
    if (typed.trim()) await set(groupNamed(clipped(typed, LIMITS.group), groups), true);
    onclose();
  }
</script>

<Dialog title={m.groups()} onclose={finish}>
  <div class="row">
    {#each groups as group (group)}
      {const isIn = $derived(person.groups.includes(group))}
      <Chip pressed={isIn} onclick={() => set(group, !isIn)}>{group}</Chip>
    {/each}
  </div>
  <Form onsubmit={finish}>
    <Field label={m.group_new()} bind:value={typed} limit={LIMITS.group} />
    <Button icon={Check} tone="main" type="submit">{m.done()}</Button>
  </Form>
</Dialog>
