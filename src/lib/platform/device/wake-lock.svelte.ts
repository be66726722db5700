/** Keeps the screen on, which is what keeps the camera running. */
export class WakeLock {
  refused = $state(false);
  #holding: AbortController | undefined;

  /** Keeps the screen on until `release()`. Safari refuses outside a tap, so each tap tries again. */
  hold(): void {
    this.release();
    this.refused = false;
    this.#holding = new AbortController();
    const { signal } = this.#holding;
    // The browser lets go whenever the page is hidden.
    const requestIfVisible = (): void => {
      if (!document.hidden) void this.#request(signal);
    };
    document.addEventListener('visibilitychange', requestIfVisible, { signal });
    document.addEventListener('click', () => this.refused && requestIfVisible(), { signal });
    void this.#request(signal);
  }

  release(): void {
    this.#holding?.abort();
  }

  async #request(signal: AbortSignal): Promise<void> {
    try {
      const lock = await navigator.wakeLock.request('screen');
      if (signal.aborted) return await lock.release();
      this.refused = false;
      signal.addEventListener('abort', () => void lock.release());
      // A low battery can take it away again.
      lock.addEventListener('release', () => (this.refused = !document.hidden), { signal });
    } catch {
      this.refused = true;
    }
  }
}
