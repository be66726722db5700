import { playEarbudTest } from '$lib/core/settings/earbud/earbud-test.svelte';
import { m } from '$lib/paraglide/messages';
import { onDeviceChange } from '$lib/platform/device/media-devices';
import { isAndroid, isIos } from '$lib/platform/device/phone-kind';
import { KeepAlive, onMediaButtons } from '$lib/platform/device/sound/keep-alive';
import { hush } from '$lib/platform/device/sound/sound-queue';
import { say } from '$lib/platform/device/sound/speech';
import { needsLoop, nextEarbudState, type EarbudEvent, type EarbudState } from './earbud-state';

/** How long after the test a press counts as its answer. A later one plays the test again. */
const PRESS_ANSWERS_MS = 10_000;

export interface EarbudListeners {
  /** Called when the user has answered Yes. */
  onchecked: () => void;
  /** Called when a Yes has been taken back, and all sound has stopped. */
  onlost: () => void;
  /** Called on Next or Previous. */
  onskip: () => void;
}

/** Runs the earbud's state machine on a phone: its loop, its buttons and its test. */
export class EarbudLink {
  state = $state<EarbudState>('unchecked');

  readonly #keepAlive = new KeepAlive(() => this.send('stop'));
  /** Aborts when the state changes, so that an old state's test or timer sends nothing. */
  #stay = new AbortController();

  /**
   * `hasRecentYes` is an answer from before this screen opened. It doesn't count on a phone, which
   * may give no sign of an earbud that was put away while the loop was off.
   */
  constructor(
    hasRecentYes: boolean,
    private readonly listeners: EarbudListeners,
  ) {
    if (hasRecentYes && !isAndroid() && !isIos()) this.state = 'checked';
  }

  /** Listens to the earbud's buttons and to changes of device, until `signal` aborts. */
  connect(signal: AbortSignal): void {
    const stop = (): void => this.send('stop');
    const play = (): void => this.send('play');
    onMediaButtons(m.halo(), { pause: stop, play, skip: this.listeners.onskip }, signal);
    onDeviceChange(stop, signal);
    signal.addEventListener('abort', () => {
      this.#stay.abort();
      this.#keepAlive.stop();
    });
  }

  /** Starts the loop for an earlier Yes. It stops any music, so it waits until sound is wanted. */
  wake(): void {
    if (this.state === 'checked') void this.#playLoop();
  }

  /** Resolves once a sound would be heard from its start. */
  untilAwake(): Promise<void> {
    return this.#keepAlive.untilAwake();
  }

  send(event: EarbudEvent): void {
    const before = this.state;
    this.state = nextEarbudState(before, event);
    if (this.state === before) return;

    this.#stay.abort();
    this.#stay = new AbortController();
    if (needsLoop(this.state)) void this.#playLoop();
    else this.#keepAlive.pause();
    this.#enter(before);
  }

  #enter(before: EarbudState): void {
    const { signal } = this.#stay;
    switch (this.state) {
      case 'testing':
        void this.#test(m.earbud_test_line(), signal);
        break;
      case 'testing-by-button':
        void this.#test(`${m.earbud_test_line()} ${m.earbud_press_again()}`, signal);
        break;
      case 'awaiting-press':
        setTimeout(() => signal.aborted || this.send('stop'), PRESS_ANSWERS_MS);
        break;
      case 'checked':
        this.listeners.onchecked();
        if (before === 'awaiting-press') void say({ text: m.earbud_is_back(), about: [] }, signal);
        break;
      case 'unchecked':
        if (before !== 'checked') break;
        hush();
        this.listeners.onlost();
        break;
      case 'asking':
        break;
    }
  }

  async #playLoop(): Promise<void> {
    const { signal } = this.#stay;
    const isPlaying = await this.#keepAlive.play();
    if (!isPlaying && isAndroid() && !signal.aborted) this.send('stop');
  }

  async #test(text: string, signal: AbortSignal): Promise<void> {
    const played = await playEarbudTest(text, signal);
    if (!signal.aborted) this.send(played ? 'played' : 'stop');
  }
}
