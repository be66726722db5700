import { detailsOf, type Details } from '$lib/core/people/details';
import { blankDraft, DRAFT, updateDraft, type Draft } from '$lib/core/people/draft';
import { withLineAfterEdit } from '$lib/core/people/line-writer';
import { go } from '$lib/platform/i18n/navigation';
import { save } from '$lib/platform/vault/saving.svelte';
import { vault } from '$lib/platform/vault/vault.svelte';
import { routeTo, type Step } from './steps';

/** One draft on screen. What is typed is saved as it changes. Make it while a component starts. */
export class AddingFlow {
  /** What the fields are bound to. */
  details: Details;
  /** What is stored, with what is typed laid over it. */
  readonly draft: Draft;

  constructor(readonly id: string) {
    this.details = $state(detailsOf(this.#stored()));
    this.draft = $derived({ ...this.#stored(), ...this.#tidyDetails() });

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
    return withLineAfterEdit(this.#stored(), detailsOf(this.details));
  }

  #stored(): Draft {
    return vault.records.get(DRAFT, this.id) ?? blankDraft(this.id);
  }
}
