<!--
  The caption under the picture: a line, a "Could be" or "No match", and why a name went unheard.
-->
<script lang="ts">
  import Volume from '@lucide/svelte/icons/volume-2';
  import SignClip from '$lib/core/people/clips/SignClip.svelte';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import { reachableWhileScrolling } from '$lib/ui/navigation/reachable-while-scrolling';
  import Ring from '$lib/ui/Ring.svelte';
  import { unheardText } from '../output/unheard';
  import type { WhisperSession } from '../session.svelte';

  /** Past this many characters, a line fits only in smaller type. */
  const SHORT_LINE = 48;

  let { session }: { session: WhisperSession } = $props();

  const caption = $derived(session.caption);
  const sharesRow = $derived(!!(session.learner.offer ?? session.learner.confirmed));
  const signer = $derived(caption?.state === 'confident' && caption.person?.id);
  const words = $derived(caption ? `${caption.lead ?? ''} ${caption.text}`.trim() : '');
</script>

<section
  class={['card', caption?.state]}
  aria-label={m.caption()}
  {@attach reachableWhileScrolling}
>
  {#if caption}<span class="mark"><Ring state={caption.state} /></span>{/if}
  <div>
    <p role="status">
      {#if session.unheard}<strong>{unheardText(session.unheard)}</strong>{/if}
    </p>
    {#if caption}
      <p
        class={['name', { long: words.length > SHORT_LINE || sharesRow, sharesRow }]}
        lang={languageOf(caption.text)}
        data-about={caption.person?.id}
      >
        {words}
      </p>

      <div data-about={caption.person?.id}>
        {#each caption.details as detail (detail)}<p>{detail}</p>{/each}
        {#if caption.person?.sample}<p>{m.sample_label()}</p>{/if}
      </div>
    {:else if session.scene}
      <p class="soft idle">{session.scene.isDark ? m.camera_covered() : m.no_face_in_view()}</p>
    {/if}
  </div>
  {#if signer}{#key signer}<SignClip id={signer} side="min(7rem, 14dvh, 30vw)" />{/key}{/if}
  {#if caption?.state === 'maybe' && !caption.person?.neverWhisper}
    <button onclick={() => session.readDoubt()} aria-label={m.read_out()} data-unread>
      <Volume aria-hidden="true" />
    </button>
  {/if}
</section>

<style>
  section {
    position: relative;
    display: flex;
    align-items: safe center;
    gap: 12px;
    /* In px, so that large text keeps the width for its words. */
    padding: 6px 14px;
    font-size: min(var(--text-small), 5.2vmin);
    overflow-y: auto;
    line-height: 1.3;
  }

  section > div {
    flex: 1;
  }

  /* With nothing to say, the card gives way to the ground. */
  section:not(.confident, .maybe, .no-match) {
    border-color: transparent;
    background: none;
  }

  .maybe {
    padding-right: 44px;
  }

  /* The whole caption is the button. */
  button {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center end;
    padding: 12px;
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
    width: min(36px, 8vmin);
  }

  .idle {
    text-align: center;
  }

  /* The sizes are in rem at every width, so that large text always enlarges them. */
  .name {
    font-size: 1.1875rem;
    line-height: 1.15;
    text-wrap: pretty;
  }

  .name:is(:lang(hi), :lang(gu)) {
    line-height: 1.35;
  }

  .long {
    font-size: 0.875rem;
  }

  @media (min-width: 360px) and (min-height: 360px) {
    .name:not(.long) {
      font-size: var(--text-large);
    }

    .long:not(.sharesRow) {
      font-size: 1.0625rem;
    }
  }
</style>
