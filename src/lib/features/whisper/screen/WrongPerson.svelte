<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import X from '@lucide/svelte/icons/x';
  import { findPerson } from '$lib/core/people/people';
  import type { Person } from '$lib/core/people/person';
  import { reportWrongPerson } from '$lib/core/people/reports/reports';
  import Suggestions from '$lib/core/people/reports/Suggestions.svelte';
  import type { MistakenFace } from '$lib/engines/recognition/mistake';
  import { m } from '$lib/paraglide/messages';
  import { save } from '$lib/platform/vault/saving.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { takeFocus } from '$lib/ui/navigation/focus';

  interface Props {
    person: Person;
    /** The face that Halo took for this person. */
    face: MistakenFace;
    onreport: () => void;
    onclose: () => void;
  }
  let { person, face, onreport, onclose }: Props = $props();

  let reported = $state(false);
  /** The stored person, if any. The demo camera also runs with sample people who aren't stored. */
  const stored = $derived(findPerson(person.id));

  function report(): void {
    reported = true;
    onreport();
    void save(() => reportWrongPerson(person.id, face));
  }
</script>

<Dialog title={m.wrong_person()} {onclose}>
  {#if reported}
    <p tabindex="-1" {@attach takeFocus}>{stored ? m.report_thanks() : m.report_demo()}</p>
    {#if stored}<div class="stack" data-about={person.id}><Suggestions person={stored} /></div>{/if}
  {:else}
    <p>{stored ? m.report_about() : m.report_demo()}</p>
    <Button icon={Flag} tone="main" data-about={person.id} onclick={report}>
      {m.report_not({ name: person.name })}
    </Button>
  {/if}
  <Button icon={X} onclick={onclose}>{m.close()}</Button>
</Dialog>
