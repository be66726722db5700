import { buzz } from '$lib/platform/device/buzz';
import type { SoundOutcome } from '$lib/platform/device/sound/sound-queue';
import { say, speakable } from '$lib/platform/device/sound/speech';
import { chime, playCode } from '$lib/platform/device/sound/tones';
import { isSilent, type Output, type OutputContext } from './policy';

/**
 * How long an announcement stays in the live region: long enough to be read out, and short enough
 * that the same line can be announced again.
 */
const ANNOUNCEMENT_MS = 5000;

/** One of the policy's choices. */
export type Choose = (context: OutputContext) => Output;

/** What to say, if the output speaks. `lead` tells where in a group they stand. */
export interface Wording {
  text: string;
  lead?: string;
}

export type Deliver = (
  choose: Choose,
  wording?: Wording,
  signal?: AbortSignal,
) => Promise<SoundOutcome>;

/** Carries the policy's outputs to the phone. */
export class Outputs {
  /** The text of the screen's live region. */
  announcement = $state('');

  constructor(
    private readonly context: () => OutputContext,
    private readonly untilAwake?: () => Promise<void>,
  ) {}

  deliver: Deliver = async (choose, { text, lead = '' } = { text: '' }, signal) => {
    const { buzz: code, ...rest } = choose(this.context());
    const wasBuzzed = !!code && buzz(code);
    if (wasBuzzed && isSilent(rest)) return 'spoken';

    await this.untilAwake?.();
    if (signal?.aborted) return 'dropped';
    // The output is chosen afresh, since the earbud may have gone meanwhile. A buzz that was
    // refused becomes tones, where sound is allowed.
    const output = choose({ ...this.context(), canVibrate: wasBuzzed });

    if (output.announce) this.#announce(speakable(`${lead} ${text}`), signal);
    const sounds: Promise<SoundOutcome>[] = [];
    if (output.chime) sounds.push(chime(output.chime, signal));
    if (output.tones) sounds.push(playCode(output.tones, signal));
    if (output.speak) sounds.push(say(text, signal, lead));
    return (await sounds.at(-1)) ?? (output.announce ? 'spoken' : 'withheld');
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
