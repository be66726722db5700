<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { findPerson } from '../people';
  import type { Person } from '../person';
  import Flag from '@lucide/svelte/icons/flag';
  import X from '@lucide/svelte/icons/x';
  import { reportWrongPerson } from './reports';
  import Suggestions from './Suggestions.svelte';

  let { person, onclose }: { person: Person; onclose: () => void } = $props();
  let reported = $state(false);

  async function report(): Promise<void> {
    await reportWrongPerson(person.id);
    reported = true;
  }
</script>

<Dialog title={m.wrong_person()} {onclose}>
  {#if reported}
    <p>{m.report_thanks()}</p>
    <Suggestions person={findPerson(person.id) ?? person} />
  {:else}
    <p>{m.report_about()}</p>
    <Button icon={Flag} tone="main" onclick={() => save(report)}>
      {m.report_not({ name: person.name })}
    </Button>
  {/if}
  <Button icon={X} onclick={onclose}>{m.close()}</Button>
</Dialog>
