import type { RecordKind } from '$lib/platform/vault/record-kind';
import { vault } from '$lib/platform/vault/vault.svelte';
import * as v from 'valibot';
import { hashPasscode, PasscodeSchema } from './passcode';
import { PasskeySchema } from './passkey';

export const LOCK_MINUTES = [1, 5, 15, 60] as const;

/**
 * How many wrong tries cost no wait, to allow for typing slips. After these, the wait doubles with
 * each wrong try.
 */
const FREE_TRIES = 3;
const FIRST_WAIT_MS = 15_000;
const LONGEST_WAIT_MS = 15 * 60_000;

const LockSchema = v.object({
  passcode: PasscodeSchema,
  passkey: v.nullable(PasskeySchema),
  /** Halo locks once the user has been idle or away for this long. */
  afterMinutes: v.number(),
  wrongTries: v.number(),
  lastTryAt: v.number(),
});
export type LockRecord = v.InferOutput<typeof LockSchema>;

export const LOCK: RecordKind<LockRecord> = { name: 'lock', schema: LockSchema };

export async function setPasscode(typed: string): Promise<void> {
  const passcode = await hashPasscode(typed);
  await vault.commit((edit) =>
    edit.put(LOCK, {
      passkey: null,
      afterMinutes: 5,
      ...edit.get(LOCK),
      passcode,
      wrongTries: 0,
      lastTryAt: 0,
    }),
  );
}

export function changeLock(change: Partial<LockRecord>): Promise<void> {
  return vault.commit((edit) => {
    const lock = edit.get(LOCK);
    if (lock) edit.put(LOCK, { ...lock, ...change });
  });
}

/** Stores the count of wrong tries, on a full phone too, where guessing would otherwise be free. */
export function countWrongTries(wrongTries: number): Promise<void> {
  return vault.commit((edit) => {
    const lock = edit.get(LOCK);
    edit.isUrgent = true;
    if (lock) edit.put(LOCK, { ...lock, wrongTries, lastTryAt: Date.now() });
  });
}

export function removeLock(): Promise<void> {
  return vault.commit((edit) => edit.remove(LOCK));
}

export function waitLeftMs({ wrongTries, lastTryAt }: LockRecord, now: number): number {
  if (wrongTries < FREE_TRIES) return 0;
  const wait = Math.min(FIRST_WAIT_MS * 2 ** (wrongTries - FREE_TRIES), LONGEST_WAIT_MS);
  // A clock that was set back a day must not shut the owner out for that day.
  return Math.max(0, wait - Math.abs(now - lastTryAt));
}
