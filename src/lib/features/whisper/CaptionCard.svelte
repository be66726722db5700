<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { say } from '$lib/platform/device/speech';
  import { languageOf } from '$lib/platform/i18n/languages';
  import Ring from '$lib/ui/Ring.svelte';
  import Volume from '@lucide/svelte/icons/volume-2';
  import type { Caption } from './captions';

  let { caption }: { caption: Caption | undefined } = $props();
</script>

<section class={['card', caption?.state]} aria-label={m.caption()}>
  {#if caption}
    <span class="mark"><Ring state={caption.state} /></span>
    <div>
      <p class="name" lang={languageOf(caption.text)}>{caption.text}</p>
      {#each caption.details as detail (detail)}<p class="small">{detail}</p>{/each}
      {#if caption.person?.sample}<p class="small">{m.sample_label()}</p>{/if}
    </div>
    {#if caption.state === 'maybe' && !caption.person?.neverWhisper}
      <button onclick={() => say(caption.text)} aria-label={m.read_out()}>
        <Volume aria-hidden="true" />
      </button>
    {/if}
  {:else}
    <p class="soft">{m.no_face_in_view()}</p>
  {/if}
</section>

<style>
  section {
    position: relative;
    display: flex;
    align-items: center;
    gap: 14px;
    min-height: 5rem;
    /* In px, so that large text keeps the width for its words. */
    padding-inline: 18px;
  }
  .maybe {
    padding-right: 52px;
  }
  /* The whole caption is the button. */
  button {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center end;
    padding: 16px;
    border: 0;
    border-radius: inherit;
    background: none;
    cursor: pointer;
  }
  .confident {
    background: var(--resist);
    color: var(--iron);
  }
  .mark {
    flex: none;
    width: 36px;
  }
  .name {
    font-size: var(--text-large);
    text-wrap: pretty;
  }
</style>
