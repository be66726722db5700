import { m } from '$lib/paraglide/messages';
import { getLocale } from '$lib/paraglide/runtime';
import { say } from '$lib/platform/device/sound/speech';
import { chime } from '$lib/platform/device/sound/tones';
import { voiceFor } from '$lib/platform/device/sound/voices';

/**
 * Plays the sound that the earbud check asks about: these words, or a chime on a phone with no
 * voice. Resolves to whichever played whole, or to null.
 */
export async function playEarbudTest(
  text: string,
  signal?: AbortSignal,
): Promise<'words' | 'chime' | null> {
  const outcome = await say({ text, about: [] }, signal);
  if (outcome !== 'failed') return outcome === 'spoken' ? 'words' : null;
  return (await chime('rising', signal)) === 'spoken' ? 'chime' : null;
}

/** The test of the check in the tour and in Settings. Nobody can say Yes before it has played. */
export class EarbudTest {
  state = $state<'unplayed' | 'playing' | 'played'>('unplayed');
  /** Whether the words couldn't be spoken, as on a phone with no voice. */
  wasVoiceless = $state(false);

  async play(): Promise<void> {
    if (this.state === 'playing') return;
    this.state = 'playing';
    const played = await playEarbudTest(m.earbud_test_line());
    this.wasVoiceless = played === 'chime' || !voiceFor(getLocale());
    this.state = played ? 'played' : 'unplayed';
  }
}
