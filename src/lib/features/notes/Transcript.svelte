<!-- A recording's segments: tap one to hear it, and correct what the model got wrong. -->
<script lang="ts">
  import { DOUBTFUL_BELOW } from '$lib/engines/transcription/segment';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { onDestroy } from 'svelte';
  import { audioIdOf } from './audio';
  import type { NoteId, NoteSegment } from './note';
  import { Player } from './player.svelte';
  import SegmentDialog from './SegmentDialog.svelte';
  import SegmentText from './SegmentText.svelte';
  import { formatElapsed } from './wording';

  let { id, segments }: { id: NoteId; segments: readonly NoteSegment[] } = $props();
  let editing = $state.raw<NoteSegment>();

  const player = new Player();
  onDestroy(() => player.stop());

  const anyDoubt = $derived(
    segments.some(({ words }) => words.some(({ confidence }) => confidence < DOUBTFUL_BELOW)),
  );
</script>

{#if anyDoubt}<p class="soft small">{m.notes_doubt_key()}</p>{/if}
<ol>
  {#each segments as segment (segment.id)}
    <li>
      <SegmentText {segment} audioId={audioIdOf(id, segment)} {player} />
      <Button icon={Pencil} round onclick={() => (editing = segment)}>
        {m.notes_edit_segment({ time: formatElapsed(segment.start) })}
      </Button>
    </li>
  {/each}
</ol>

{#if editing}
  <SegmentDialog {id} segment={editing} {player} onclose={() => (editing = undefined)} />
{/if}

<style>
  ol {
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 8px;
    padding-block: 0.75rem;
    border-top: 1px solid var(--rule);
  }
  li:last-child {
    padding-bottom: 0;
  }
</style>
