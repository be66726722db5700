<!-- Shows the "Wrong person?" reports about somebody, and lets the user clear them. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import Section from '$lib/ui/Section.svelte';
  import type { Person } from '../person';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { clearReports, hasRaisedThreshold, REPORTS } from './reports';
  import Suggestions from './Suggestions.svelte';

  let { person }: { person: Person } = $props();

  async function clear(): Promise<void> {
    const losesLearned = hasRaisedThreshold(person) && !!person.face?.learned.length;
    const question = {
      title: m.reports_clear_title(),
      consequence: losesLearned ? m.reports_clear_and_learned() : m.reports_clear_consequence(),
      action: m.reports_clear(),
      icon: Trash,
    };
    if (await confirmFirst(question)) await save(() => clearReports(person.id));
  }
</script>

{#if vault.records.get(REPORTS, person.id)}
  <Section title={m.wrong_person()}>
    <Suggestions {person} />
    {#if hasRaisedThreshold(person)}
      <p class="soft">{m.reports_raised({ name: person.name })}</p>
    {/if}
    <Button icon={Trash} tone="quiet" onclick={clear}>{m.reports_clear()}</Button>
  </Section>
{/if}
