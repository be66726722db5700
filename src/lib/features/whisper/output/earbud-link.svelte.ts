import { getAbortSignal, onDestroy, untrack } from 'svelte';
import { earbud } from '$lib/core/settings/earbud/earbud.svelte';
import { m } from '$lib/paraglide/messages';
import { onDeviceChange } from '$lib/platform/device/media-devices';
import { onMediaButtons, type KeepAlive } from '$lib/platform/device/sound/keep-alive';
import { usesEarbud, type OutputContext } from './policy';

/**
 * Keeps the link to the earbud awake, and answers its button. A phone reports Pause and a lost
 * earbud alike, so both take back the user's Yes to the earbud check, and Play returns it. Call
 * this while a component starts.
 */
export function useEarbudLink(
  keepAlive: KeepAlive,
  context: () => OutputContext,
  onskip: () => void,
): void {
  const isInUse = $derived(context().earbudChecked && usesEarbud(context()));
  let mayResume = false;

  // The Yes is taken back at once, even if saving that fails. A dialog about the failure would help
  // nobody whose phone is put away.
  function pause(): void {
    mayResume ||= earbud.checked;
    earbud.takeBack().catch(console.error);
  }

  function play(): void {
    if (mayResume) earbud.answer(true).catch(console.error);
    mayResume = false;
  }

  $effect(() => {
    const signal = getAbortSignal();
    onMediaButtons(untrack(m.halo), { pause, play, skip: onskip }, signal);
    // After a change of device it is known that the earbud went, and a Play could come from the
    // lock screen.
    onDeviceChange(() => (mayResume = false), signal);
  });

  $effect(() => {
    if (!isInUse) return;
    mayResume = false;
    void keepAlive.play(pause);
    return () => keepAlive.pause();
  });

  onDestroy(() => keepAlive.stop());
}
