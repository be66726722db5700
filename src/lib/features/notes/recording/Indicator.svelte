<!--
  Shows whether the microphone is on. It stays at the top, above all else, however the page is
  scrolled, and nothing closes it.
-->
<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Mic from '@lucide/svelte/icons/mic';
  import MicOff from '@lucide/svelte/icons/mic-off';

  let { on }: { on: boolean } = $props();
  const Glyph = $derived(on ? Mic : MicOff);
</script>

<p class={['name', { on }]} role="alert">
  <Glyph size={28} aria-hidden="true" />{on ? m.recording_on() : m.recording_off()}
</p>

<style>
  p {
    position: sticky;
    top: 0;
    z-index: 10;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-height: 64px;
    padding: max(8px, env(safe-area-inset-top)) var(--gutter) 8px;
    border-bottom: 4px dotted;
    background: var(--sunken);
    font-size: min(1.5rem, 8vw);
  }
  /* The colour is the same in either theme, since it is a signal to those across the table. */
  .on {
    background: #9c2f26;
    color: var(--resist);
  }
  /* A dialog lies above all else, so it keeps clear of the indicator and dims nothing. */
  p ~ :global(* dialog) {
    top: 6rem;
    max-height: calc(100dvh - 6rem);
  }
  p ~ :global(* dialog::backdrop) {
    background: none;
  }
</style>
