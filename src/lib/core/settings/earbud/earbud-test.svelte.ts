import { m } from '$lib/paraglide/messages';
import { say } from '$lib/platform/device/sound/speech';
import { chime } from '$lib/platform/device/sound/tones';

/** The sound that the earbud check asks about. Nobody can say Yes to one that hasn't played. */
export class EarbudTest {
  state = $state<'unplayed' | 'playing' | 'played'>('unplayed');
  /** The phone has no voice, so a chime stood in. */
  wasVoiceless = $state(false);

  async play(): Promise<void> {
    if (this.state === 'playing') return;
    this.state = 'playing';
    let outcome = await say(m.earbud_test_line());
    this.wasVoiceless = outcome === 'failed';
    if (this.wasVoiceless) outcome = await chime('rising');
    this.state = outcome === 'spoken' ? 'played' : 'unplayed';
  }
}
