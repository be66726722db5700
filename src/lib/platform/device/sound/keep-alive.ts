import { sleepUntil } from '../../time/clock';
import { playerFor, unload } from './players';
import { synthesise } from './tones';

/**
 * The note that loops. Phones treat anything shorter than five seconds as a sound effect, with no
 * media controls.
 */
const HUM = { hertz: 20, startMs: 0, lengthMs: 6000 };
/**
 * The hum's level. The hum is too low and too soft to hear, yet over the level that Chrome counts
 * as silence.
 */
const HUM_LEVEL = 0.002;
/** The most of a sound's start that a sleeping Bluetooth link has been reported to swallow. */
const LINK_WAKES_MS = 1500;

let humUrl: string | undefined;

/**
 * A loop that can't be heard. It keeps a Bluetooth link awake, brings the earbud's button to this
 * page, and is paused by the phone when the earbud drops out, of which Android gives no other sign.
 */
export class KeepAlive {
  #awakeAt = 0;
  #isWanted = false;
  /** How many of this page's own pauses the player has yet to report. */
  #ownPauses = 0;

  /** `onstopped` is called on every pause that this page didn't ask for, however short. */
  constructor(private readonly onstopped: () => void) {}

  /** Starts the loop if it isn't running, and returns false if the browser refused. */
  async play(): Promise<boolean> {
    const player = playerFor('keep-alive');
    humUrl ??= URL.createObjectURL(synthesise([HUM], HUM_LEVEL));
    if (player.src !== humUrl) Object.assign(player, { src: humUrl, loop: true });
    if (player.paused) this.#awakeAt = performance.now() + LINK_WAKES_MS;
    this.#isWanted = true;
    player.onpause = () => {
      if (this.#ownPauses > 0) this.#ownPauses--;
      else this.onstopped();
    };
    // After a call Chrome resumes the loop unasked, and every press would then arrive as Pause.
    player.onplay = () => {
      if (!this.#isWanted) this.pause();
    };
    return player.play().then(
      () => true,
      () => false,
    );
  }

  /** Pauses the loop. The phone keeps its media controls, so that Play can still arrive. */
  pause(): void {
    const player = playerFor('keep-alive');
    this.#isWanted = false;
    if (player.paused) return;
    this.#ownPauses++;
    player.pause();
  }

  /** Stops the loop for good, and takes the media controls away too. */
  stop(): void {
    const player = playerFor('keep-alive');
    player.onpause = null;
    player.onplay = null;
    unload(player);
  }

  /** Resolves once a sound would be heard from its start. */
  async untilAwake(): Promise<void> {
    if (performance.now() < this.#awakeAt) await sleepUntil(this.#awakeAt);
  }
}

export interface MediaButtons {
  pause: () => void;
  play: () => void;
  /** Next or previous. */
  skip: () => void;
}

/**
 * Handles the earbud's and lock screen's media buttons until `signal` aborts. `title` shows on the
 * lock screen, so it must name nobody.
 */
export function onMediaButtons(
  title: string,
  { pause, play, skip }: MediaButtons,
  signal: AbortSignal,
): void {
  const { mediaSession } = navigator;
  const handlers = { pause, play, nexttrack: skip, previoustrack: skip };
  const actions = Object.keys(handlers) as (keyof typeof handlers)[];
  mediaSession.metadata = new MediaMetadata({ title });
  for (const action of actions) mediaSession.setActionHandler(action, handlers[action]);
  signal.addEventListener('abort', () => {
    mediaSession.metadata = null;
    for (const action of actions) mediaSession.setActionHandler(action, null);
  });
}
