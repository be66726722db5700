import { lastNoAt } from '$lib/core/people/consent/withdrawals';
import { detailsOf, type Details } from '$lib/core/people/details';
import {
  blankDraft,
  changeDraft,
  DRAFT,
  finishDraft,
  type Draft,
} from '$lib/core/people/drafts/draft';
import { keepTyping } from '$lib/core/people/drafts/keep-typing';
import { routeTo, type AddingStep } from '$lib/core/people/drafts/steps';
import { withLineAfterEdit } from '$lib/core/people/line/line-writer';
import { subjectOf } from '$lib/features/consent/subject';
import { go } from '$lib/platform/i18n/navigation';
import type { Records } from '$lib/platform/vault/records';
import { save } from '$lib/platform/vault/saving.svelte';
import { vault } from '$lib/platform/vault/vault.svelte';
import type { Typing } from '$lib/ui/forms/typing.svelte';
import { withEdits } from '../form/with-edits';
import { blankSentence, SentenceSchema, type SaidSentence } from './sentence';

/** Whether a No has deleted the draft, as one that is opened in another tab does. */
export const isRefused = (records: Records, id: string): boolean =>
  !subjectOf(records, id) && lastNoAt(records, id) !== undefined;

/**
 * Holds the draft that is on screen, and saves what is typed as it changes. Construct it while a
 * component starts.
 */
export class AddingFlow {
  /** What the fields are bound to. */
  details: Details;
  /** What is stored, with what is typed laid over it. */
  readonly draft: Draft;

  /** "Say it all at once", kept so that a correction replaces what it filled in. */
  readonly sentence: Typing<SaidSentence>;

  /**
   * The details as this tab last stored them. Only what differs from them is stored next, since an
   * answer by link opens the draft in another tab.
   */
  #lastStored: Details;

  constructor(readonly id: string) {
    this.details = $state(detailsOf(this.#stored()));
    this.draft = $derived({ ...this.#stored(), ...this.#tidyDetails() });

    this.#lastStored = this.#tidyDetails();
    let saved: string;
    // The sentence is filed under the draft, so the draft goes first in every commit that holds it.
    $effect(() => {
      const typed = this.#typedJson();
      if (typed !== saved) void save(() => this.store());
      saved = typed;
    });
    // Effects run in the order in which they were made, so this must follow the one above.
    this.sentence = keepTyping(`${id}/sentence`, SentenceSchema, blankSentence());
    saved = this.#typedJson();
  }

  async store(): Promise<void> {
    const typed = this.#tidyDetails();
    await vault.commitLatest(this, (edit) => {
      if (isRefused(edit, this.id)) return;
      const stored = edit.get(DRAFT, this.id);
      changeDraft(edit, this.id, stored ? withEdits(stored, this.#lastStored, typed) : typed);
    });
    this.#lastStored = typed;
  }

  async finish(): Promise<void> {
    await this.store();
    await finishDraft(this.id);
    await this.sentence.finish();
  }

  goTo(step: AddingStep): Promise<void> {
    return go(routeTo(this.id, step));
  }

  #typedJson(): string {
    return JSON.stringify([this.#tidyDetails(), this.sentence.value]);
  }

  #tidyDetails(): Details {
    return withLineAfterEdit(this.#stored(), detailsOf(this.details));
  }

  #stored(): Draft {
    return vault.records.get(DRAFT, this.id) ?? blankDraft(this.id);
  }
}
