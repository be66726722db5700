<script lang="ts">
  import { needsAskingAgain } from '$lib/core/people/consent';
  import { WAY_LABELS } from '$lib/core/people/labels';
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { formatDay } from '$lib/platform/i18n/format';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Section from '$lib/ui/Section.svelte';
  import Question from '@lucide/svelte/icons/message-circle-question-mark';

  let { person }: { person: Person } = $props();
  const { id, consent } = $derived(person);
</script>

<Section title={m.yes_title()}>
  {#if consent}
    <div>
      <p><strong>{WAY_LABELS[consent.way]()}</strong></p>
      <p class="soft">{formatDay(consent.on)}</p>
      {#if consent.byGuardian}<p class="soft">{m.by_guardian()}</p>{/if}
    </div>
  {/if}
  {#if needsAskingAgain(person)}
    <Notice>
      {person.isChild && !consent?.byGuardian ? m.ask_again_child() : m.ask_again_year()}
    </Notice>
  {/if}
  <Button icon={Question} to="/app/person/ask/#{id}">{m.ask_again()}</Button>
</Section>
