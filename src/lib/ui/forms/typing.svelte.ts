import { untrack } from 'svelte';
import * as v from 'valibot';

/** Where one form's unsaved typing is kept, as JSON. */
export interface TypingStore {
  read: () => string | undefined;
  write: (json: string | undefined) => Promise<void> | void;
}

/**
 * What a form's fields are bound to. It outlasts Back, a reload and the lock. Make it while a
 * component starts.
 */
export class Typing<T> {
  value: T;
  /** The form opened with typing from before. */
  wasKept: boolean;
  readonly #store: TypingStore;
  readonly #initial: string;
  #written: string;

  constructor(store: TypingStore, schema: v.GenericSchema<unknown, T>, initial: T) {
    const kept = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), untrack(store.read));
    this.#store = store;
    this.#initial = JSON.stringify(initial);
    this.value = $state(kept.success ? kept.output : initial);
    this.wasKept = $state(kept.success);
    this.#written = JSON.stringify(this.value);

    $effect(() => {
      const json = JSON.stringify(this.value);
      if (json === this.#written) return;
      this.#written = json;
      void untrack(() => store.write(json === this.#initial ? undefined : json));
    });
  }

  /** Call it once the form has been saved or cancelled. */
  async finish(): Promise<void> {
    this.#written = JSON.stringify(this.value);
    await this.#store.write(undefined);
  }

  /** Puts the form back as it would have opened. */
  discard(): void {
    this.value = JSON.parse(this.#initial) as T;
    this.wasKept = false;
    void this.finish();
  }
}
