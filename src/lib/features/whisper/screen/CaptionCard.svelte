<!--
  The caption under the picture: a line, a "Could be" or "No match", and why a name went unheard.
-->
<script lang="ts">
  import Volume from '@lucide/svelte/icons/volume-2';
  import SignClip from '$lib/core/people/clips/SignClip.svelte';
  import { m } from '$lib/paraglide/messages';
  import { languageOf } from '$lib/platform/i18n/languages';
  import Ring from '$lib/ui/Ring.svelte';
  import type { Unheard } from '../output/announcer';
  import type { WhisperSession } from '../session.svelte';

  /** Past this many characters, a line fits only in smaller type. */
  const SHORT_LINE = 48;

  const UNHEARD: Record<Unheard, () => string> = {
    'another-face': m.unheard_another_face,
    disputed: m.unheard_disputed,
    'never-whisper': () => m.unheard_because({ reason: m.never_whisper() }),
    paused: () => m.unheard_because({ reason: m.pause() }),
    quiet: () => m.unheard_because({ reason: m.quiet_hours() }),
    'no-earbud': () => m.unheard_because({ reason: m.earbud_not_checked() }),
    'not-voice': m.unheard_not_voice,
    'no-voice': m.unheard_no_voice,
  };

  let { session }: { session: WhisperSession } = $props();

  const caption = $derived(session.caption);
  const sharesRow = $derived(!!(session.learner.offer ?? session.learner.confirmed));
  const signer = $derived(caption?.state === 'confident' && caption.person?.id);
  const words = $derived(caption ? `${caption.lead ?? ''} ${caption.text}`.trim() : '');
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a long line scrolls, also by keyboard) -->
<section class={['card', caption?.state]} aria-label={m.caption()} tabindex="0">
  {#if caption}<span class="mark"><Ring state={caption.state} /></span>{/if}
  <div>
    <p role="status">
      {#if session.unheard}<strong>{UNHEARD[session.unheard]()}</strong>{/if}
    </p>
    {#if caption}
      <p
        class={['name', { long: words.length > SHORT_LINE || sharesRow }]}
        lang={languageOf(caption.text)}
      >
        {words}
      </p>

      <div data-unread={caption.person?.neverWhisper || undefined}>
        {#each caption.details as detail (detail)}<p>{detail}</p>{/each}
        {#if caption.person?.sample}<p>{m.sample_label()}</p>{/if}
      </div>
    {:else if session.scene}
      <p class="soft">{session.scene.isDark ? m.camera_covered() : m.no_face_in_view()}</p>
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
    overflow-y: auto;
    line-height: 1.3;
  }

  section > div {
    flex: 1;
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

  .name {
    font-size: min(var(--text-large), 6.4vmin);
    text-wrap: pretty;
  }

  .long {
    font-size: min(var(--text-body), 4.6vmin, 2.6vmax);
  }
</style>
