export type StorageProblem =
  /** Not on HTTPS, so the browser offers no encryption. */
  | 'insecure'
  | 'full'
  /** A read or write failed. Trying again may work. */
  | 'unavailable'
  /** What is stored can't be decrypted or understood. */
  | 'damaged'
  /** The browser won't store an encryption key, as in Lockdown Mode. */
  | 'keyless'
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
  const name = error instanceof Error && error.name;
  if (name === 'DataCloneError') return 'keyless';
  return name === 'QuotaExceededError' ? 'full' : 'unavailable';
}

/**
 * A `catch` handler that gives undefined for damaged data. Any other failure may be temporary, and
 * so is thrown again.
 */
export function ignoreDamage(error: unknown): undefined {
  if (problemOf(error) !== 'damaged') throw error;
}
