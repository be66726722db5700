/** A file beside this phone: what each holds about somebody, and what joining the two would do. */
import { ownerOf, type PersonId } from '$lib/core/people/person';
import { subjectOf } from '$lib/features/consent/subject';
import { joinEntries, type PersonEntry } from '$lib/features/joining/join-entries';
import { Joining, type JoinTerms } from '$lib/features/joining/joining';
import { groupedBy } from '$lib/platform/collections/grouped-by';
import { historyOf } from '$lib/platform/vault/history';
import { rulesOf, type KindName } from '$lib/platform/vault/kinds';
import type { Change, Entry, Records } from '$lib/platform/vault/records';

export interface RestoreManner {
  /** Whether the people in the file become just as it has them, whatever has changed since. */
  goesBack: boolean;
  /** Whether the file is of a kind that holds clips. An export isn't, and says nothing of them. */
  holdsSound: boolean;
}

const byOwner = (records: Records): Map<string, Entry[]> =>
  groupedBy(records.entries, ({ id }) => [ownerOf(id)]);

/** The bulky records that must be read before this file can be compared with the phone. */
export const bulkNeededFor =
  (file: Records) =>
  ({ kind, id }: Entry): boolean =>
    rulesOf(kind).backup === 'with-person' && !!subjectOf(file, ownerOf(id));

export class Comparison {
  readonly #filedThere: Map<string, Entry[]>;
  readonly #filedHere: Map<string, Entry[]>;

  constructor(
    readonly file: Records,
    readonly phone: Records,
    readonly manner: RestoreManner,
  ) {
    this.#filedThere = byOwner(file);
    this.#filedHere = byOwner(phone);
  }

  /** Every id under which the file has anything, whether or not it is a person's. */
  get ownersInFile(): string[] {
    return [...this.#filedThere.keys()];
  }

  there(id: PersonId): PersonEntry {
    return { id, records: this.file, filed: this.#filedThere.get(id) ?? [] };
  }

  here(id: PersonId): PersonEntry {
    return { id, records: this.phone, filed: this.#filedHere.get(id) ?? [] };
  }

  joiningOf(id: PersonId, settled?: JoinTerms['settled']): Joining {
    const { file, phone } = this;
    return new Joining({
      id,
      nameOf: (other) => (subjectOf(phone, other) ?? subjectOf(file, other))?.name ?? '',
      histories: { mine: historyOf(phone, id), theirs: historyOf(file, id) },
      takesTheirs: this.manner.goesBack,
      settled,
    });
  }

  /** The changes that join the file's entry to the phone's. */
  join(joining: Joining): Change[] {
    const { id } = joining.terms;
    const isHere = !!subjectOf(this.phone, id);
    const isLeftAlone = (kind: KindName): boolean => {
      const { backup, isSound, isTyping } = rulesOf(kind);
      // With no history, typing that has since been saved would come back at every restore.
      if (isTyping) return isHere && !this.manner.goesBack;
      return backup === 'never' || (!!isSound && isHere && !this.manner.holdsSound);
    };
    return joinEntries(this.here(id), this.there(id), joining, isLeftAlone);
  }
}
