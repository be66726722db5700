import { onMount } from 'svelte';
import { on } from 'svelte/events';
import { afterNavigate, pushState, replaceState } from '$app/navigation';
import { page } from '$app/state';
import { entryState } from '$lib/ui/navigation/history-entry';

const stepsOfEntry = (): number => entryState().tourSteps ?? 0;

/**
 * Gives each part of the tour an entry in the history, so that the browser's Back turns a part
 * back. The address stays that of the screen asked for. Make it while a component starts.
 */
export class TourHistory {
  #first: number;
  #steps = $state(stepsOfEntry());
  #leaving: Promise<void> | undefined;

  /** `first` is the part to begin at, unless this entry is one of a tour that has begun. */
  constructor(first: number) {
    this.#first = entryState().tourFirst ?? first;
    onMount(() =>
      on(window, 'popstate', () => {
        if (!this.#leaving) this.#steps = stepsOfEntry();
      }),
    );
    afterNavigate(({ type }) => {
      if (this.#leaving) return;
      if (type === 'popstate') this.#steps = stepsOfEntry();
      // A switch of language replaces the entry with a blank one.
      if (this.#steps !== stepsOfEntry()) replaceState(page.url, this.#state);
    });
  }

  get current(): number {
    return this.#first + this.#steps;
  }

  next(): void {
    this.#steps++;
    pushState(page.url, this.#state);
  }

  /** Steps out of those entries, where Back would otherwise do nothing once the tour is over. */
  leave(): Promise<void> {
    return (this.#leaving ??= new Promise((resolve) => {
      if (this.#steps === 0) return resolve();
      addEventListener('popstate', () => resolve(), { once: true });
      history.go(-this.#steps);
    }));
  }

  get #state(): App.PageState {
    return { tourFirst: this.#first, tourSteps: this.#steps };
  }
}
