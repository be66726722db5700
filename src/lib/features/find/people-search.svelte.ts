import { untrack } from 'svelte';
import { DRAFT } from '$lib/core/people/drafts/draft';
import { everybody } from '$lib/core/people/people';
import { listTraits, type TappedTraits, type Traits } from '$lib/core/traits/traits';
import { notesIn } from '$lib/features/notes/note';
import { vault } from '$lib/platform/vault/vault.svelte';
import type { PersonHit } from './find-people';
import type { Thesaurus } from './words/thesaurus';

/** A thesaurus from the cache comes within this time, and the index is then built only once. */
const THESAURUS_WAIT_MS = 200;

/**
 * Holds Find's query and its results. The index is built when the field is first used. Construct
 * this while a component starts.
 */
export class PeopleSearch {
  query = $state('');
  /** The chips and answers that the user tapped. Null takes back one of `readTraits`. */
  traits = $state.raw<TappedTraits>({});
  #library = $state.raw<typeof import('./find-people')>();
  #thesaurus = $state.raw<Thesaurus>();
  #thesaurusLoad?: Promise<void>;

  readonly #people = $derived(everybody());
  readonly #drafts = $derived(vault.records.all(DRAFT));
  readonly #notes = $derived(notesIn(vault.records));
  readonly #finder = $derived(
    this.#library?.finderFor(
      { people: this.#people, drafts: this.#drafts, notes: this.#notes },
      untrack(() => vault.records),
      this.#thesaurus,
    ),
  );
  readonly #isAsked = $derived(this.query.trim() !== '' || listTraits(this.traits).length > 0);

  /** The traits that Find read from the typed words, for the screen to show as its guess. */
  readonly readTraits: Traits = $derived(this.#finder?.traitsIn(this.query) ?? {});

  /** The people found. Undefined with nothing asked, and until the search is ready. */
  readonly hits: PersonHit[] | undefined = $derived(
    this.#isAsked ? this.#finder?.find(this.query, this.traits) : undefined,
  );

  constructor(query = '', traits: TappedTraits = {}) {
    this.query = query;
    this.traits = traits;
    $effect(() => {
      if (this.#isAsked) void this.prepare();
    });
    // Reading the finder here builds the index before the first keystroke, and keeps it while the
    // field is empty.
    $effect(() => void this.#finder);
  }

  /** Loads Find. It works without the thesaurus, which may come late or not at all. */
  async prepare(): Promise<void> {
    const library = await import('./find-people');
    this.#thesaurusLoad ??= library.loadThesaurus().then(
      (thesaurus) => void (this.#thesaurus = thesaurus),
      () => undefined,
    );
    const impatience = new Promise((resolve) => setTimeout(resolve, THESAURUS_WAIT_MS));
    await Promise.race([this.#thesaurusLoad, impatience]);
    this.#library = library;
  }
}
