<!-- Says why a recording ended, unless the user stopped it. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Notice from '$lib/ui/Notice.svelte';
  import { markEndingTold, type Ending, type NoteId, type RecordedNote } from './note';

  let { id, note }: { id: NoteId; note: RecordedNote } = $props();

  const WHY: Record<Exclude<Ending, 'stopped'>, () => string> = {
    limit: m.notes_ended_limit,
    lost: m.notes_ended_lost,
    failed: m.notes_ended_failed,
    left: m.notes_ended_left,
    full: m.notes_ended_full,
    unsaved: m.notes_ended_unsaved,
    closed: m.notes_ended_closed,
  };

  $effect(() => {
    if (note.told || !note.ending) return;
    // On a full disk this fails, and the user is merely told again.
    markEndingTold(id).catch(console.error);
  });
</script>

{#if note.ending === null}
  <Notice>{m.notes_unfinished()}</Notice>
{:else if note.ending !== 'stopped'}
  <Notice tone="error">
    {WHY[note.ending]()}
    {note.segments.length > 0 ? m.notes_ended_kept() : m.notes_ended_empty()}
  </Notice>
{/if}
