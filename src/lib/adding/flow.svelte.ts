import { go } from '$lib/i18n/navigation';
import { detailsOf, type Details } from '$lib/people/details';
import { withLine } from '$lib/people/line-writer';
import { save } from '$lib/storage/saving.svelte';
import { vault } from '$lib/storage/vault.svelte';
import { blankDraft, DRAFT, updateDraft, type Draft } from './draft';
import { routeTo, type Step } from './steps';

/** One draft on screen. What is typed is saved as it changes. Make it while a component starts. */
export class Flow {
  /** What the fields are bound to. */
  details: Details;
  /** What is stored, with what is typed laid over it. */
  readonly draft: Draft;

  constructor(readonly id: string) {
    const stored = (): Draft => vault.records.get(DRAFT, id) ?? blankDraft(id);
    this.details = $state(detailsOf(stored()));
    this.draft = $derived({ ...stored(), ...this.#tidyDetails() });

    let saved = JSON.stringify(this.#tidyDetails());
    $effect(() => {
      const typed = JSON.stringify(this.#tidyDetails());
      if (typed !== saved) void save(() => this.store());
      saved = typed;
    });
  }

  store(): Promise<void> {
    return updateDraft(this.id, this.#tidyDetails());
  }

  goTo(step: Step): Promise<void> {
    return go(routeTo(this.id, step));
  }

  #tidyDetails(): Details {
    return withLine(detailsOf(this.details));
  }
}
