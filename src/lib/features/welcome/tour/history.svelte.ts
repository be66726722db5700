import { afterNavigate, pushState, replaceState } from '$app/navigation';
import { page } from '$app/state';
import { getLocale } from '$lib/paraglide/runtime';
import { switchLanguage } from '$lib/platform/i18n/navigation';
import { onMount } from 'svelte';
import { on } from 'svelte/events';

const partOfEntry = (): number => page.state.tourPart ?? 0;

/**
 * Gives each part of the welcome an entry in the history, so that the browser's Back turns a part
 * back. The address stays that of the screen asked for. Make it while a component starts.
 */
export class TourHistory {
  current = $state(partOfEntry());
  #language = getLocale();
  #leaving: Promise<void> | undefined;

  constructor() {
    onMount(() => on(window, 'popstate', () => this.#followHistory()));
    afterNavigate(({ type }) => {
      this.#language = getLocale();
      if (type === 'popstate') this.current = partOfEntry();
      // A switch of language replaces the entry with a blank one.
      if (this.current !== partOfEntry()) replaceState(page.url, { tourPart: this.current });
    });
  }

  next(): void {
    pushState(page.url, { tourPart: ++this.current });
    scrollTo(0, 0);
  }

  /** Steps out of those entries, where Back would otherwise do nothing once the tour is over. */
  leave(): Promise<void> {
    return (this.#leaving ??= new Promise((resolve) => {
      if (this.current === 0) return resolve();
      addEventListener('popstate', () => resolve(), { once: true });
      history.go(-this.current);
    }));
  }

  #followHistory(): void {
    this.current = partOfEntry();
    // An earlier entry still has the language from before a switch.
    if (getLocale() !== this.#language) void switchLanguage(this.#language);
  }
}
