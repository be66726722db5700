<!-- Somebody's notes, on their screen. A row gives no answer away. -->
<script lang="ts">
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { formatMoment } from '$lib/platform/i18n/format';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import type { Destination } from '$lib/ui/navigation/destinations';
  import Menu from '$lib/ui/navigation/Menu.svelte';
  import Section from '$lib/ui/Section.svelte';
  import History from '@lucide/svelte/icons/history';
  import Mic from '@lucide/svelte/icons/mic';
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import { endedEarly, notesIn, type FiledNote } from './note';
  import { questionsOf } from './questions';
  import { kindOf } from './wording';

  /**
   * How many notes are listed at first. A few keep the rest of the person's screen within reach.
   */
  const SHOWN_AT_FIRST = 3;

  let { person }: { person: Person } = $props();
  let shown = $state(SHOWN_AT_FIRST);
  const notes = $derived(notesIn(vault.records, person.id));

  function rowFor(filed: FiledNote): Destination {
    const { id, note } = filed;
    const count = questionsOf(vault.records, filed).length;
    const questions = count > 0 ? [m.notes_question_count({ count })] : [];
    const early = endedEarly(note) ? [m.notes_ended_early()] : [];
    return {
      route: `/app/person/note/#${id}`,
      label: () => formatMoment(note.at),
      about: () => [kindOf(note), ...questions, ...early].join(' · '),
      icon: note.kind === 'typed' ? NotebookPen : Mic,
    };
  }
</script>

<Section title={m.notes_title()}>
  {#if notes.length > 0}
    <Menu items={notes.slice(0, shown).map(rowFor)} />
    {#if notes.length > shown}
      <Button icon={History} tone="quiet" onclick={() => (shown = Infinity)}>
        {m.notes_show_older()}
      </Button>
    {/if}
  {:else}
    <p>{m.notes_none()}</p>
  {/if}
  <div class="pair">
    <Button icon={NotebookPen} to="/app/person/write/#{person.id}">{m.notes_type()}</Button>
    <Button icon={Mic} to="/app/person/record/#{person.id}">{m.notes_record()}</Button>
  </div>
</Section>
