<!--
  Suggests something to ask about, from earlier notes. It makes no sound, doesn't move and isn't
  announced.
-->
<script lang="ts">
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Collapsible from '$lib/ui/Collapsible.svelte';
  import Citation from '../Citation.svelte';
  import { questionsIn } from '../questions';
  import { PanelScheduler } from '../recall/panel';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { untrack } from 'svelte';
  import type { NoteRecorder } from './recorder.svelte';

  let { person, recorder }: { person: Person; recorder: NoteRecorder } = $props();

  const scheduler = new PanelScheduler();
  /**
   * The person's questions. They are read once, so the note being recorded never feeds its own
   * panel.
   */
  const cards = untrack(() => questionsIn(vault.records, person.id));
  const second = $derived(Math.floor(recorder.seconds));
  let open = $state(false);
  let card = $state.raw<(typeof cards)[number]>();

  $effect(() => {
    const next = open && scheduler.offer(cards, recorder.heard, second * 1000);
    if (next) card = next;
  });
</script>

{#if cards.length > 0}
  <Collapsible title={m.recording_panel()} icon={Lightbulb} bind:open>
    {#if card}
      <p class="name" lang={languageOf(card.answer)}>{card.answer}</p>
      <Citation question={card} />
    {/if}
  </Collapsible>
{/if}

<style>
  p {
    margin-bottom: -0.5rem;
    font-size: var(--text-large);
  }
</style>
