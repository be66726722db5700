/**
 * Stands in for Chrome on Android, which sends no `devicechange`, hands any Play to the page, and
 * resumes a sound by itself after a call.
 */
import { vi } from 'vitest';

const TONE_MS = 300;

/** The app keeps its players for good, so they outlive a test. */
const players = [];

class Player {
  src = '';
  paused = true;
  ended = false;
  #loads = 0;

  constructor() {
    players.push(this);
  }

  async play() {
    if (!this.paused) return;
    Object.assign(this, { paused: false, ended: false });
    this.#report('onplay');
    if (this.loop) return;
    setTimeout(() => {
      this.ended = !this.paused;
      this.pause();
    }, TONE_MS);
  }

  pause() {
    if (this.paused) return;
    this.paused = true;
    this.#report('onpause');
  }

  removeAttribute() {
    this.src = '';
  }

  load() {
    this.paused = true;
    this.#loads++;
  }

  /** Events come a moment late, and a load drops those that are waiting. */
  #report(event) {
    const loads = this.#loads;
    queueMicrotask(() => loads === this.#loads && this[event]?.());
  }
}

/** Adds media buttons to a stand-in `navigator`, and gives what can happen to the phone's sound. */
export function standInAndroidSound(navigator) {
  const handlers = {};
  const loop = () => players.find((player) => player.loop && player.src);
  const isLooping = () => loop()?.paused === false;
  let pausedByCall;

  for (const player of players) player.load();
  vi.stubGlobal('Audio', Player);
  vi.stubGlobal('MediaMetadata', Object);
  navigator.mediaSession = { setActionHandler: (action, handler) => (handlers[action] = handler) };

  return {
    isLooping,
    /** One press of the earbud's button, or a tap on the notification's, which is the same. */
    press: () => loop() && handlers[isLooping() ? 'pause' : 'play'](),
    doublePress: () => loop() && handlers.nexttrack(),
    earbudDies: () => isLooping() && handlers.pause(),
    musicStarts: () => loop()?.pause(),
    callStarts() {
      if (isLooping()) pausedByCall = loop();
      loop()?.pause();
    },
    callEnds() {
      if (pausedByCall?.src) void pausedByCall.play();
      pausedByCall = undefined;
    },
  };
}
