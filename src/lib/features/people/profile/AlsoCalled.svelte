<!-- The names that somebody's other entries had. A tap on one offers to remove it. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { updatePerson } from '$lib/core/people/people';
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Chip from '$lib/ui/Chip.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';

  let { person }: { person: Person } = $props();

  async function remove(name: string): Promise<void> {
    const isSure = await confirmFirst({
      title: `${m.also_called()}: ${name}`,
      consequence: m.also_called_consequence(),
      action: m.also_called_remove({ name }),
      icon: X,
    });
    const alsoCalled = person.alsoCalled.filter((other) => other !== name);
    if (isSure) await save(() => updatePerson(person.id, { alsoCalled }));
  }
</script>

{#if person.alsoCalled.length > 0}
  <div class="row" role="group" aria-label={m.also_called()}>
    <span class="soft small">{m.also_called()}</span>
    {#each person.alsoCalled as name (name)}
      <Chip icon={X} onclick={() => remove(name)}><span lang={languageOf(name)}>{name}</span></Chip>
    {/each}
  </div>
{/if}
