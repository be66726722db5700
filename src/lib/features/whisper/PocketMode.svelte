<!-- Covers the camera rather than hiding it: iOS freezes a video that isn't rendered. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Ring from '$lib/ui/Ring.svelte';
  import Sun from '@lucide/svelte/icons/sun';
  import { currentOutputContext } from './output-context';
  import { canReachUser, chooseAlarm } from './policy';
  import type { WhisperSession } from './session.svelte';

  /** A camera that is only changing over is back sooner than this. */
  const ALARM_AFTER_MS = 1500;
  const ALARM_EVERY_MS = 30_000;
  const DOUBLE_TAP_MS = 400;

  let {
    session,
    lockRefused,
    onwake,
  }: { session: WhisperSession; lockRefused: boolean; onwake: () => void } = $props();
  const blind = $derived(session.frame === null);
  let lastTap = -Infinity;

  // Phones don't all turn two taps into `dblclick`.
  function countTap({ timeStamp }: MouseEvent): void {
    if (timeStamp - lastTap < DOUBLE_TAP_MS) onwake();
    lastTap = timeStamp;
  }

  $effect(() => {
    if (!blind) return;
    let timer = setTimeout(function alarm() {
      void session.outputs.deliver(chooseAlarm(currentOutputContext(true)), m.camera_stopped());
      timer = setTimeout(alarm, ALARM_EVERY_MS);
    }, ALARM_AFTER_MS);
    return () => clearTimeout(timer);
  });

  function cover(dialog: HTMLDialogElement): () => void {
    dialog.showModal();
    return () => dialog.close();
  }
</script>

<dialog
  class="on-iron"
  aria-labelledby="pocket-title"
  {@attach cover}
  oncancel={onwake}
  onclick={countTap}
>
  <div class="stack">
    <span class="mark"><Ring state={blind ? 'no-match' : 'confident'} /></span>
    <h2 id="pocket-title">{m.pocket_mode()}</h2>
    <p>{m.pocket_how()}</p>
    {#if blind}<Notice>{m.camera_stopped()}</Notice>{/if}
    {#if lockRefused}<Notice>{m.pocket_lock_refused()}</Notice>{/if}
    {#if !canReachUser(currentOutputContext(true))}<Notice>{m.pocket_no_output()}</Notice>{/if}
    <p class="small">
      {[m.code_known(), m.code_today(), m.code_could_be(), m.code_camera_stopped()].join(' · ')}
    </p>
    <p class="small">{m.pocket_limits()}</p>
    <Button icon={Sun} onclick={onwake}>{m.pocket_wake()}</Button>
    <p class="unseen" aria-live="polite">{session.outputs.announcement}</p>
  </div>
</dialog>

<style>
  dialog {
    --ink: #8f8a82;
    --raised: #000;
    --indigo-wash: #111114;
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
  .mark {
    --ring-weight: 2;
    align-self: center;
    width: 96px;
  }
</style>
