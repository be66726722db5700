<!--
  One note's screen. A typed note opens on the user's own words. A recording leads with its
  questions, and whatever would give their answers away is a tap further on.
-->
<script lang="ts">
  import AudioLines from '@lucide/svelte/icons/audio-lines';
  import Check from '@lucide/svelte/icons/check';
  import List from '@lucide/svelte/icons/list';
  import NotebookText from '@lucide/svelte/icons/notebook-text';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Repeat from '@lucide/svelte/icons/repeat-2';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { untrack } from 'svelte';
  import type { Person } from '$lib/core/people/person';
  import { m } from '$lib/paraglide/messages';
  import { formatMoment } from '$lib/platform/i18n/format';
  import { languageOf } from '$lib/platform/i18n/languages';
  import { go } from '$lib/platform/i18n/navigation';
  import { save } from '$lib/platform/vault/saving.svelte';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirmFirst } from '$lib/ui/confirmation.svelte';
  import Collapsible from '$lib/ui/Collapsible.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Screen from '$lib/ui/Screen.svelte';
  import HearButton from '$lib/ui/voice/HearButton.svelte';
  import EndingNotice from './EndingNotice.svelte';
  import { deleteNote, passagesIn, type FiledNote } from './note';
  import { questionsOf } from './questions';
  import QuestionsSection from './QuestionsSection.svelte';
  import { summaryOf } from './recall/news';
  import { DOUBT_MARK } from './recall/passages';
  import { isTooLong, sentencesIn } from './recall/sentences';
  import RecordingFacts from './RecordingFacts.svelte';
  import Transcript from './Transcript.svelte';
  import { kindOf } from './wording';

  let { person, filed }: { person: Person; filed: FiledNote } = $props();

  const { id, note } = $derived(filed);
  const questions = $derived(questionsOf(vault.records, filed));
  const worded = $derived(passagesIn(note).filter(({ text }) => text));
  let wholeOpen = $state(untrack(() => note.kind === 'typed' || questions.length === 0));

  async function remove(): Promise<void> {
    const noteId = id;
    const owner = person.id;
    const agreed = await confirmFirst({
      title: m.notes_delete_title(),
      consequence: m.notes_delete_consequence(),
      action: m.notes_delete(),
      icon: Trash,
    });
    if (!agreed) return;
    await save(async () => {
      await deleteNote(noteId);
      await go(`/app/person/#${owner}`, { replaceState: true });
    });
  }
</script>

<Screen
  title={m.notes_note_title({ name: person.name })}
  tabTitle={m.notes_title()}
  back="/app/person/#{person.id}"
>
  <p class="soft when">{formatMoment(note.at)} · {kindOf(note)}</p>
  {#if sentencesIn(worded).some(isTooLong)}<Notice tone="news">{m.recall_too_long()}</Notice>{/if}
  {#if note.kind === 'typed'}
    <Collapsible title={m.notes_your_note()} icon={NotebookText} bind:open={wholeOpen}>
      <p class="typed" lang={languageOf(note.text)}>{note.text}</p>
      <Button icon={Pencil} to="/app/person/write/#{id}">{m.notes_edit()}</Button>
    </Collapsible>
  {:else}
    <EndingNotice {id} {note} />
  {/if}
  <QuestionsSection {filed} {questions} />

  {#if worded.length > 0}
    <Collapsible title={m.notes_summary()} icon={List}>
      {const lines = $derived(summaryOf(worded).map(({ text }) => text))}
      {#if lines.length > 0}
        <ul>
          {#each lines as line, index (index)}<li lang={languageOf(line)}>{line}</li>{/each}
        </ul>
        {#if lines.some((line) => line.includes(DOUBT_MARK))}
          <p class="soft small">
            {m.notes_doubt_mark()}
          </p>
        {/if}
        <HearButton text={lines} />
      {:else}
        <p>{m.notes_no_summary()}</p>
      {/if}
    </Collapsible>
  {/if}
  {#if note.kind === 'recorded'}
    {#if note.segments.length > 0}
      <Collapsible title={m.notes_transcript()} icon={AudioLines} bind:open={wholeOpen}>
        <Transcript {id} segments={note.segments} />
      </Collapsible>
    {/if}
    <RecordingFacts {id} {note} />
  {/if}
  <Button icon={Trash} tone="danger" onclick={remove}>{m.notes_delete()}</Button>

  {#snippet actions()}
    {#if questions.length > 0}
      <Button icon={Repeat} tone="main" to="/app/practice/#{id}">{m.notes_practise()}</Button>
    {:else}
      <Button icon={Check} tone="main" to="/app/person/#{person.id}">{m.done()}</Button>
    {/if}
  {/snippet}
</Screen>

<style>
  .when {
    margin-top: -0.875rem;
  }
  ul {
    display: grid;
    gap: 0.5rem;
    padding-inline-start: 1.1em;
  }
  li::marker {
    color: var(--madder);
  }
  .typed {
    white-space: pre-line;
  }
</style>
