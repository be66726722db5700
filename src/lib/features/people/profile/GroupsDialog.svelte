<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { untrack } from 'svelte';
  import * as v from 'valibot';
  import { changeMembership, groupNamed, groupsOf } from '$lib/core/people/circles/groups';
  import { LIMITS } from '$lib/core/people/details';
  import { keepTyping } from '$lib/core/people/drafts/keep-typing';
  import { everybody } from '$lib/core/people/people';
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { clipped } from '$lib/platform/i18n/text';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Chip from '$lib/ui/Chip.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Field from '$lib/ui/forms/Field.svelte';
  import Form from '$lib/ui/forms/Form.svelte';
  let { person, onclose }: { person: Person; onclose: () => void } = $props();

  /**
   * The groups on offer. They are read once, so that a group stays after its last member has left
   * it here.
   */
  const groups = untrack(() => groupsOf(everybody()));
  const typing = untrack(() => keepTyping(`${person.id}/group`, v.string(), ''));

  const set = (group: string, isIn: boolean): Promise<void> =>
    save(() => changeMembership(person.id, group, isIn));

  async function finish(): Promise<void> {
    const typed = typing.value;
    if (typed.trim()) await set(groupNamed(clipped(typed, LIMITS.group), groups), true);
    await typing.finish();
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
    <Field label={m.group_new()} bind:value={typing.value} limit={LIMITS.group} />
    <Button icon={Check} tone="main" type="submit">{m.done()}</Button>
  </Form>
</Dialog>
