/** Why a file can't be restored. */
export type BackupRefusal =
  | 'empty'
  | 'too-big'
  | 'unreadable'
  | 'foreign'
  | 'newer'
  | 'cut'
  | 'altered'
  | 'rounds'
  | 'passphrase'
  /** Its contents aren't what Halo would store. */
  | 'invalid'
  | 'too-long';

export class RefusedFile extends Error {
  constructor(
    readonly refusal: BackupRefusal,
    options?: ErrorOptions,
  ) {
    super(`The file is refused: ${refusal}`, options);
  }
}
