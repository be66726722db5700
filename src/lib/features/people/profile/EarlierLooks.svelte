<!-- How somebody used to look. Find still knows these, until the user deletes them. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import X from '@lucide/svelte/icons/x';
  import { deleteEarlierLook } from '$lib/core/people/looks/change-looks';
  import type { EarlierLook } from '$lib/core/people/looks/dated-looks';
  import { earlierLooksOf, earlierLookText } from '$lib/core/people/looks/look-wording';
  import { overruledLook } from '$lib/core/people/looks/overruled';
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import Section from '$lib/ui/Section.svelte';

  let { person }: { person: Person } = $props();

  const looks = $derived(earlierLooksOf(person));
  /** Its words still stand in their fields, so that is where they are changed or deleted. */
  const overruled = $derived(overruledLook(person));

  async function remove(look: EarlierLook, title: string): Promise<void> {
    const question = {
      title,
      consequence: m.earlier_look_consequence(),
      action: m.earlier_look_delete(),
      icon: X,
    };
    if (await confirmFirst(question)) await save(() => deleteEarlierLook(person.id, look));
  }
</script>

{#if overruled || looks.length > 0}
  <Section title={m.earlier_looks()}>
    <ul class="stack">
      {#if overruled}
        {const text = $derived(earlierLookText(overruled))}
        <li>
          <span>{text}</span>
          <Button icon={Pencil} tone="quiet" round to="/app/person/edit/#{person.id}">
            {m.edit_details()}: {text}
          </Button>
        </li>
      {/if}
      {#each looks as { look, text }, place (place)}
        <li>
          <span>{text}</span>
          <Button icon={X} tone="quiet" round onclick={() => remove(look, text)}>
            {m.earlier_look_delete()}: {text}
          </Button>
        </li>
      {/each}
    </ul>
  </Section>
{/if}

<style>
  ul {
    gap: 0;
  }
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
</style>
