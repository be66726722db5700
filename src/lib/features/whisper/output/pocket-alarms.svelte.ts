import { m } from '$lib/paraglide/messages';
import type { WhisperSession } from '../session.svelte';
import { chooseAlarm } from './policy';

const BLINDNESS = {
  // The alarm waits for `afterMs`. A camera that is only changing over is back sooner, and so is
  // one that a sleeve passes.
  stopped: { afterMs: 1500, text: m.camera_stopped },
  covered: { afterMs: 3000, text: m.camera_covered },
};
const ALARM_EVERY_MS = 30_000;

export type CameraTrouble = keyof typeof BLINDNESS;

export const cameraTroubleText = (cameraTrouble: CameraTrouble): string =>
  BLINDNESS[cameraTrouble].text();

export function cameraTroubleOf({ scene }: WhisperSession): CameraTrouble | null {
  if (!scene) return 'stopped';
  return scene.isDark ? 'covered' : null;
}

/**
 * Raises an alarm when the camera stops or is covered. The silence would otherwise pass for
 * "nobody I know is here". Call this while a component starts.
 */
export function usePocketAlarms(session: WhisperSession): void {
  const cameraTrouble = $derived(cameraTroubleOf(session));

  $effect(() => {
    if (!cameraTrouble) return;
    const { afterMs, text } = BLINDNESS[cameraTrouble];
    let timer = setTimeout(function alarm() {
      void session.outputs.deliver(chooseAlarm, { text: text(), about: [] });
      timer = setTimeout(alarm, ALARM_EVERY_MS);
    }, afterMs);
    return () => clearTimeout(timer);
  });
}
