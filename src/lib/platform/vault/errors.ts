export type StorageProblem =
  /** Not on HTTPS, so the browser offers no encryption. */
  | 'insecure'
  | 'full'
  /** A read or write failed. Trying again may work. */
  | 'unavailable'
  /** What is stored can't be decrypted or understood. */
  | 'damaged'
  /** Written by a later release. */
  | 'newer'
  /** Deleted, here or in another tab. */
  | 'gone';

export class StorageError extends Error {
  constructor(
    readonly problem: StorageProblem,
    options?: ErrorOptions,
  ) {
    super(`Storage is ${problem}`, options);
  }
}

export function problemOf(error: unknown): StorageProblem {
  if (error instanceof StorageError) return error.problem;
  return error instanceof Error && error.name === 'QuotaExceededError' ? 'full' : 'unavailable';
}
