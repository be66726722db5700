/** Why a file can't be restored. */
export type BackupRefusal =
  | 'empty'
  | 'too-big'
  | 'unreadable'
  | 'zipped'
  | 'foreign'
  | 'newer'
  | 'cut'
  | 'not-json'
  | 'altered'
  | 'rounds'
  | 'passphrase'
  | 'too-many'
  /** Its contents aren't what Halo would store. */
  | 'invalid'
  | 'too-long';

/** Where in the file the fault is, as far as that is known. */
export interface FaultPlace {
  /** Somebody's name. */
  who?: string;
  /** As the JSON spells it, such as `person.cues.hair`. */
  field?: string;
}

export class RefusedFile extends Error {
  readonly place: FaultPlace;

  constructor(
    readonly refusal: BackupRefusal,
    { cause, ...place }: ErrorOptions & FaultPlace = {},
  ) {
    super(`The file is refused: ${refusal}`, { cause });
    this.place = place;
  }
}
