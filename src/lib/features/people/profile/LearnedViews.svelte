<!-- Says how many views of a face Halo has learned in Whisper mode, and offers to forget them. -->
<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import { forgetLearned } from '$lib/core/people/faces/learned';
  import { allowsLearning, type Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';

  let { person }: { person: Person } = $props();

  const count = $derived(person.face?.learned.length ?? 0);

  async function forget(): Promise<void> {
    const question = {
      title: m.learned_forget_title({ name: person.name }),
      consequence: m.learned_forget_consequence(),
      action: m.learned_forget(),
      icon: Eraser,
    };
    if (await confirmFirst(question)) await save(() => forgetLearned(person.id));
  }
</script>

{#if count > 0}
  <p class="soft">{m.learned_count({ count })}</p>
  <Button icon={Eraser} onclick={forget}>{m.learned_forget()}</Button>
{:else if allowsLearning(person)}
  <p class="soft">{m.learned_none_yet()}</p>
{:else if !person.isChild && !person.lookAlike}
  <p class="soft">{m.learned_not_allowed()}</p>
{/if}
