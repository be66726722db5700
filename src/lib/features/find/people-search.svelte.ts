import { untrack } from 'svelte';
import { everybody } from '$lib/core/people/people';
import type { Person } from '$lib/core/people/person';
import { notesIn } from '$lib/features/notes/note';
import { vault } from '$lib/platform/vault/vault.svelte';
import type { FindHit } from './finder';

/**
 * Holds Find's query and its results. The index is built when the field is first used. Construct
 * this while a component starts.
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

  /** The people found. Undefined with no query, and until the search is ready. */
  readonly hits: FindHit<Person>[] | undefined = $derived(
    this.query.trim() ? this.#finder?.find(this.query) : undefined,
  );

  constructor(query = '') {
    this.query = query;
    $effect(() => {
      if (this.query) void this.prepare();
    });
    // Reading the finder here builds the index before the first keystroke, and keeps it while the
    // field is empty.
    $effect(() => void this.#finder);
  }

  async prepare(): Promise<void> {
    this.#library ??= await import('./find-people');
  }
}
