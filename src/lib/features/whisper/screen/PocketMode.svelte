<!--
  The dark screen for a phone in a pocket. It covers the camera rather than hiding it, since iOS
  freezes a video that isn't rendered.
-->
<script lang="ts">
  import Sun from '@lucide/svelte/icons/sun';
  import { onDestroy, untrack } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import { DOUBLE_TAP_MS } from '$lib/ui/double-tap';
  import Notice from '$lib/ui/Notice.svelte';
  import Ring from '$lib/ui/Ring.svelte';
  import ReadPage from '$lib/ui/voice/ReadPage.svelte';
  import {
    cameraTroubleOf,
    cameraTroubleText,
    usePocketAlarms,
  } from '../output/pocket-alarms.svelte';
  import type { OutputContext } from '../output/policy';
  import type { WhisperSession } from '../session.svelte';
  import Announcements from './Announcements.svelte';
  import { BUZZ_MEANINGS } from './buzz-meanings';
  import FeltIt from './FeltIt.svelte';

  const LONG_PRESS_MS = 700;

  interface Props {
    session: WhisperSession;
    context: OutputContext;
    lockRefused: boolean;
    onbuzzfelt: (felt: boolean) => void;
    onwake: () => void;
  }

  let { session, context, lockRefused, onbuzzfelt, onwake }: Props = $props();

  usePocketAlarms(untrack(() => session));

  const cameraTrouble = $derived(cameraTroubleOf(session));
  const isOnButton = ({ target }: Event): boolean =>
    target instanceof Element && !!target.closest('button');

  let lastTap = -Infinity;
  let press: ReturnType<typeof setTimeout> | undefined;

  // Taps are counted here, since phones don't all turn two taps into `dblclick`.
  function countTap(tap: MouseEvent): void {
    if (isOnButton(tap)) return;
    if (tap.timeStamp - lastTap < DOUBLE_TAP_MS) onwake();
    lastTap = tap.timeStamp;
  }

  const release = (): void => clearTimeout(press);

  function startPress(event: PointerEvent): void {
    release();
    if (!isOnButton(event)) press = setTimeout(() => session.sayAgainOrReadDoubt(), LONG_PRESS_MS);
  }

  onDestroy(release);

  function cover(dialog: HTMLDialogElement): () => void {
    dialog.showModal();
    dialog.querySelector('h2')?.focus();
    return () => dialog.close();
  }
</script>

<dialog
  class="on-iron"
  aria-labelledby="pocket-title"
  {@attach cover}
  oncancel={onwake}
  onclick={countTap}
  onpointerdown={startPress}
  onpointerup={release}
  onpointercancel={release}
  oncontextmenu={(event) => event.preventDefault()}
>
  <div class="stack">
    <span class="mark"><Ring state={cameraTrouble ? 'no-match' : 'confident'} /></span>
    <h2 id="pocket-title" tabindex="-1">{m.pocket_mode()}</h2>
    <span><ReadPage /></span>
    <FeltIt {session} {context} {onbuzzfelt} />
    {#if cameraTrouble}<Notice>{cameraTroubleText(cameraTrouble)}</Notice>{/if}
    {#if lockRefused}<Notice>{m.pocket_lock_refused()}</Notice>{/if}
    <p>{m.pocket_how()}</p>
    <Button icon={Sun} onclick={onwake}>{m.pocket_wake()}</Button>
    <p class="small">
      {BUZZ_MEANINGS.map(({ meaning }) => meaning()).join(' · ')}
    </p>
    <p class="small">{m.pocket_limits()}</p>
    <Announcements of={session.liveText} />
  </div>
</dialog>

<style>
  dialog {
    --ink: #8f8a82;
    --raised: #000;
    --indigo-wash: #111114;
    --madder-wash: #1c0b09;
    display: grid;
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: 1.5rem var(--gutter);
    border: 0;
    background: #050506;
    text-align: center;
    touch-action: manipulation;
    user-select: none;
  }
  div {
    max-width: var(--column);
    margin: auto;
  }
  div > :global(.button) {
    align-self: center;
  }
  .mark {
    --ring-weight: 2;
    align-self: center;
    width: min(96px, 12dvh);
  }
</style>
