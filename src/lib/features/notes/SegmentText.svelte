<!-- A segment's time and words. While its sound is kept, the whole of it is the play button. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Square from '@lucide/svelte/icons/square';
  import { DOUBTFUL_BELOW, NOT_UNDERSTOOD, textOf } from '$lib/engines/transcription/segment';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import { vault } from '$lib/platform/vault/vault.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import { AUDIO } from './audio';
  import type { NoteSegment } from './note';
  import type { Player } from './player.svelte';
  import { formatElapsed } from './wording';

  interface Props {
    segment: NoteSegment;
    audioId: string;
    player: Player;
  }

  /** Svelte trims a plain space at the end of a block. */
  const SPACE = ' ';

  let { segment, audioId, player }: Props = $props();
  const { start, end, words } = $derived(segment);
  const playing = $derived(player.playing === audioId);
  const Glyph = $derived(playing ? Square : Play);
  const span = $derived(`${formatElapsed(start)}–${formatElapsed(Math.ceil(end))}`);
</script>

{#snippet text()}
  {#if textOf(words) === NOT_UNDERSTOOD}
    <span class="soft">{m.notes_not_understood()}</span>
  {:else if words.length > 0}
    <span lang={languageOf(textOf(words))}>
      {#each words as { text, confidence }, index (index)}
        {#if confidence < DOUBTFUL_BELOW}
          <mark>{text}</mark><span class="unseen">{m.notes_doubtful()}</span>
        {:else}
          {text}
        {/if}
        {SPACE}
      {/each}
    </span>
  {:else}
    <span class="soft">{m.notes_wordless()}</span>
  {/if}
{/snippet}

<div>
  {#if vault.records.entry(AUDIO, audioId)}
    <button type="button" class="segment" onclick={() => player.toggle(audioId)}>
      <span class="time name small">
        <Glyph size={18} fill="currentColor" aria-hidden="true" />
        {playing ? m.stop() : m.notes_play()}
        {span}
      </span>
      {@render text()}
    </button>
  {:else}
    <p class="segment"><span class="soft name small">{span}</span>{@render text()}</p>
  {/if}
  {#if player.failed === audioId}<Notice tone="error">{m.notes_play_failed()}</Notice>{/if}
</div>

<style>
  .segment {
    position: relative;
    display: grid;
    gap: 0.125rem;
    width: 100%;
    min-height: var(--icon-control);
  }
  button {
    padding: 0;
    border: 0;
    border-radius: 8px;
    background: none;
    text-align: start;
    cursor: pointer;
  }
  .time {
    display: flex;
    align-items: center;
    gap: 0.4em;
    color: var(--indigo);
  }
  /* A doubtful word is marked with dots, as the halo is when it isn't sure. */
  mark {
    background: var(--madder-wash);
    color: inherit;
    text-decoration-line: underline;
    text-decoration-style: dotted;
    text-decoration-thickness: 3px;
    text-decoration-color: var(--madder);
    text-underline-offset: 0.25em;
  }
</style>
