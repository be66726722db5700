<!-- A modal sheet that is open for as long as it is rendered. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import { readingAloud } from '$lib/platform/device/sound/reading-aloud.svelte';
  import { returnFocus } from './navigation/focus';
  import Notice from './Notice.svelte';
  import ReadPage from './voice/ReadPage.svelte';

  interface Props {
    title: string;
    children: Snippet;
    /** The user pressed Escape or the phone's Back. */
    onclose: () => void;
  }

  let { title, children, onclose }: Props = $props();
  const id = $props.id();

  function showModal(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    // Starting on the title reads the question first, and makes no answer the default.
    dialog.querySelector('h2')?.focus();
    return () => queueMicrotask(() => returnFocus(opener));
  }
</script>

<dialog {@attach showModal} {onclose} aria-labelledby={id}>
  <div class="stack">
    <div class="title">
      <h2 {id} tabindex="-1">{title}</h2>
      <ReadPage />
    </div>
    {#if readingAloud.failed}<Notice tone="error">{m.voice_failed()}</Notice>{/if}
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    /* A question's answers are equally easy to reach. */
    --button-width: auto;
    width: min(100%, var(--column));
    max-width: none;
    max-height: 92dvh;
    margin: auto auto 0;
    padding: 1.5rem var(--gutter) max(1.25rem, env(safe-area-inset-bottom));
    border: 1px solid var(--rule);
    border-radius: 28px 28px 0 0;
    background: var(--ground);
    color: var(--ink);
    animation: rise 180ms ease-out;
  }
  .title {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 0.5rem;
  }

  dialog::backdrop {
    background: rgb(10 9 12 / 0.7);
  }
  @media (min-width: 40rem) {
    dialog {
      margin: auto;
      padding: 1.75rem;
      border-radius: 28px;
    }
  }
  /* Not by `translate`, which would carry the double tap's shield along. */
  @keyframes rise {
    from {
      bottom: -1.5rem;
    }
  }
</style>
