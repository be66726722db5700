import type { Edit } from './records';

type MakeChange = (edit: Edit) => void;

/** A commit that takes in changes while it waits for its turn, and keeps each field's latest. */
export class SharedCommit {
  /** Whether a change that is added now will still be part of it. */
  isOpen = true;
  readonly #changes = new Map<string | object, MakeChange>();
  readonly #stored: Promise<void>;

  constructor(commit: (change: MakeChange) => Promise<void>) {
    this.#stored = commit((edit) => {
      this.isOpen = false;
      for (const change of this.#changes.values()) change(edit);
    });
    // A commit can fail before it reaches its changes.
    this.#stored.catch(() => (this.isOpen = false));
  }

  /** Resolves once the change, or a later one to the same field, is stored. */
  add(field: string | object, change: MakeChange): Promise<void> {
    this.#changes.set(field, change);
    return this.#stored;
  }
}
