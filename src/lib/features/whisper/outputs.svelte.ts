import { buzz } from '$lib/platform/device/buzz';
import type { SoundOutcome } from '$lib/platform/device/sound-queue';
import { say } from '$lib/platform/device/speech';
import { chime, playCode } from '$lib/platform/device/tones';
import type { Deliver } from './announcer';

/** Long enough to be read out, and short enough that the same line can be announced again. */
const ANNOUNCEMENT_MS = 5000;

/** Carries the policy's outputs to the phone. */
export class Outputs {
  /** The text of the screen's live region. */
  announcement = $state('');

  deliver: Deliver = async (output, text, signal) => {
    if (output.buzz) buzz(output.buzz);
    if (output.announce) this.#announce(text, signal);
    const sounds: Promise<SoundOutcome>[] = [];
    if (output.chime) sounds.push(chime(signal));
    if (output.tones) sounds.push(playCode(output.tones, signal));
    if (output.speak) sounds.push(say(text, signal));
    return (await sounds.at(-1)) ?? 'spoken';
  };

  #announce(text: string, signal?: AbortSignal): void {
    const clear = (): void => {
      if (this.announcement === text) this.announcement = '';
    };
    this.announcement = text;
    setTimeout(clear, ANNOUNCEMENT_MS);
    signal?.addEventListener('abort', clear);
  }
}
