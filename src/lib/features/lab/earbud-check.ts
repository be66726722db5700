import { m } from '$lib/paraglide/messages';
import { KeepAlive, onMediaButtons } from '$lib/platform/device/sound/keep-alive';
import { say } from '$lib/platform/device/sound/speech';
import type { Finding } from './phone-check';

/** How long the check waits for the user to switch the earbud off. */
const WAIT_MS = 20_000;

/**
 * Proves on this phone what Whisper mode relies on: that the keep-alive sound plays, outlasts a
 * spoken line, and is paused when the earbud goes. `onready` is the moment to ask the user to
 * disconnect it.
 */
export async function checkEarbud(onready: () => void, signal: AbortSignal): Promise<Finding> {
  const paused = new AbortController();
  const over = new AbortController();
  const pause = (): void => paused.abort();
  const keepAlive = new KeepAlive(pause);
  const ignore = (): void => undefined;
  try {
    onMediaButtons(m.halo(), { pause, play: ignore, skip: ignore }, over.signal);
    if (!(await keepAlive.play())) return { works: false, text: m.lab_earbud_refused };
    await keepAlive.untilAwake();
    await say({ text: m.earbud_test_line(), about: [] }, signal);
    if (paused.signal.aborted) return { works: false, text: m.lab_earbud_interrupted };

    onready();
    await new Promise((resolve) => {
      setTimeout(resolve, signal.aborted ? 0 : WAIT_MS);
      AbortSignal.any([paused.signal, signal]).addEventListener('abort', resolve);
    });
    const works = paused.signal.aborted;
    return { works, text: works ? m.lab_earbud_noticed : m.lab_earbud_unnoticed };
  } finally {
    over.abort();
    keepAlive.stop();
  }
}
