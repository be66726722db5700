/** Tells whether a passphrase is that of the last backup, so that it need be typed only once. */
import {
  hashPasscode,
  isPasscode,
  PasscodeSchema,
  type StoredPasscode,
} from '$lib/core/lock/passcode';
import { tidy } from '$lib/platform/i18n/text';
import type { RecordKind } from '$lib/platform/vault/record-kind';
import { vault } from '$lib/platform/vault/vault.svelte';
import { withPlainPunctuation } from './punctuation';

/** A slow hash with a salt of its own, so it opens no backup. */
export const LAST_PASSPHRASE: RecordKind<StoredPasscode> = {
  name: 'backup-passphrase',
  schema: PasscodeSchema,
};

/** A passphrase in the form that locks a file, whichever keyboard typed it. */
export const asLocking = (typed: string): string => withPlainPunctuation(tidy(typed));

export async function isLastPassphrase(typed: string): Promise<boolean> {
  const last = vault.records.get(LAST_PASSPHRASE);
  return !!last && isPasscode(asLocking(typed), last);
}

export async function rememberPassphrase(typed: string): Promise<void> {
  const hash = await hashPasscode(asLocking(typed));
  await vault.commit((edit) => edit.put(LAST_PASSPHRASE, hash));
}
