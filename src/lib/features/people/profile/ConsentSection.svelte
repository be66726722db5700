<script lang="ts">
  import Question from '@lucide/svelte/icons/message-circle-question-mark';
  import { standingOf, type Standing } from '$lib/core/people/consent/consent';
  import { WAY_LABELS } from '$lib/core/people/display/labels';
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { formatDay } from '$lib/platform/i18n/format';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Section from '$lib/ui/Section.svelte';

  let { person }: { person: Person } = $props();
  const { id, consent, saidNoOn } = $derived(person);

  const REASONS: Partial<Record<Standing, (inputs: { name: string }) => string>> = {
    renamed: m.ask_again_renamed,
    child: m.ask_again_child,
    reworded: m.ask_again_reworded,
    old: m.ask_again_year,
  };
  const reason = $derived(consent && REASONS[standingOf(person)]?.({ name: consent.name }));
</script>

<Section title={m.yes_title()}>
  {#if consent}
    <div>
      <p><strong>{WAY_LABELS[consent.way]()}</strong></p>
      <p class="soft">{formatDay(consent.on)}</p>
      {#if consent.byGuardian}<p class="soft">{m.by_guardian()}</p>{/if}
    </div>
  {:else if saidNoOn}
    <div>
      <p><strong>{m.label_said_no()}</strong></p>
      <p class="soft">{formatDay(saidNoOn)}</p>
    </div>
  {/if}
  {#if reason}<Notice>{reason}</Notice>{/if}
  <Button icon={Question} to="/app/person/ask/#{id}">{m.ask_again()}</Button>
</Section>
