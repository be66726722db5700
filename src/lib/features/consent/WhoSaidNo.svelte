<!-- An answer names nobody, so when Halo hasn't got its request, the user says who sent it. -->
<script lang="ts">
  import UserX from '@lucide/svelte/icons/user-x';
  import PersonSelect from '$lib/core/people/display/PersonSelect.svelte';
  import { DRAFT } from '$lib/core/people/drafts/draft';
  import { everybody } from '$lib/core/people/people';
  import type { PersonId } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import Notice from '$lib/ui/Notice.svelte';

  let { onpick }: { onpick: (id: PersonId) => void } = $props();

  const people = $derived(
    [...everybody().filter(({ sample }) => !sample), ...vault.records.all(DRAFT)].filter(
      ({ name }) => name,
    ),
  );
  let pickedId = $state('');
  const picked = $derived(people.find(({ id }) => id === pickedId));

  async function record(id: PersonId, name: string): Promise<void> {
    const question = {
      title: m.answer_place_title({ name }),
      consequence: m.answer_place_consequence(),
      action: m.answer_place(),
      icon: UserX,
    };
    if (await confirmFirst(question)) onpick(id);
  }
</script>

<Notice tone="error">{m.answer_unplaced()}</Notice>
<PersonSelect label={m.answer_who()} {people} bind:value={pickedId} />
{#if picked}
  <Button icon={UserX} tone="main" onclick={() => record(picked.id, picked.name)}>
    {m.answer_place()}
  </Button>
{/if}
