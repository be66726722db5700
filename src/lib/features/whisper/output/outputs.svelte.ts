import { buzz } from '$lib/platform/device/buzz';
import type { SoundOutcome } from '$lib/platform/device/sound/sound-queue';
import { say, speakable, type Utterance } from '$lib/platform/device/sound/speech';
import { chime, playCode } from '$lib/platform/device/sound/tones';
import { LiveText } from './live-text.svelte';
import { isSilent, type Output, type OutputContext } from './policy';

/** How long an announcement stays in the live region, which is long enough to be read out. */
const ANNOUNCEMENT_MS = 5000;

/** One of the policy's choices. */
export type Choose = (context: OutputContext) => Output;

const NO_WORDS: Utterance = { text: '', about: [] };

/** Gives the user an output. `utterance` is what to say, if the output speaks. */
export type Deliver = (
  choose: Choose,
  utterance?: Utterance,
  signal?: AbortSignal,
) => Promise<SoundOutcome>;

/** Carries the policy's outputs to the phone. */
export class Outputs {
  readonly announcements = new LiveText();

  constructor(
    private readonly context: () => OutputContext,
    private readonly untilAwake?: () => Promise<void>,
  ) {}

  deliver: Deliver = async (choose, utterance = NO_WORDS, signal) => {
    const { buzz: code, ...rest } = choose(this.context());
    if (!code && isSilent(rest)) return 'withheld';
    const wasBuzzed = !!code && buzz(code);
    if (wasBuzzed && isSilent(rest)) return 'spoken';

    await this.untilAwake?.();
    if (signal?.aborted) return 'dropped';
    // The output is chosen afresh, since the earbud may have gone meanwhile. A buzz that was
    // refused becomes tones, where sound is allowed.
    const output = choose({ ...this.context(), canVibrate: wasBuzzed });

    if (output.announce) this.#announce(utterance, signal);
    const sounds: Promise<SoundOutcome>[] = [];
    if (output.chime) sounds.push(chime(output.chime, signal));
    if (output.tones) sounds.push(playCode(output.tones, signal));
    if (output.speak) sounds.push(say(utterance, signal));
    return (await sounds.at(-1)) ?? (output.announce ? 'spoken' : 'withheld');
  };

  #announce({ text, lead = '' }: Utterance, signal?: AbortSignal): void {
    const clear = this.announcements.announce(speakable(`${lead} ${text}`));
    setTimeout(clear, ANNOUNCEMENT_MS);
    signal?.addEventListener('abort', clear);
  }
}
