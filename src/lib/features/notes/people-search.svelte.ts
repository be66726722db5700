import { untrack } from 'svelte';
import type { FindHit } from '$lib/core/language/find/finder';
import { everybody } from '$lib/core/people/people';
import type { Person } from '$lib/core/people/person';
import { vault } from '$lib/platform/vault/vault.svelte';
import { notesIn } from './note';

/**
 * A query and its results. The index is made when the field is first used. Make it while a
 * component starts.
 */
export class PeopleSearch {
  query = $state('');
  #library = $state.raw<typeof import('./find-people')>();

  readonly #people = $derived(everybody());
  readonly #notes = $derived(notesIn(vault.records));
  readonly #finder = $derived(
    this.#library?.finderFor(
      this.#people,
      this.#notes,
      untrack(() => vault.records),
    ),
  );

  /** Undefined with no query, and until the search is ready. */
  readonly hits: FindHit<Person>[] | undefined = $derived(
    this.query.trim() ? this.#finder?.find(this.query) : undefined,
  );

  constructor(query = '') {
    this.query = query;
    $effect(() => void (this.query && this.prepare()));
    // Read here, so that the index is made before the first keystroke and kept while the field is
    // empty.
    $effect(() => void this.#finder);
  }

  async prepare(): Promise<void> {
    this.#library ??= await import('./find-people');
  }
}
