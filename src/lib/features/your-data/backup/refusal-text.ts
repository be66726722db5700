import { m } from '$lib/paraglide/messages';
import { MAX_FILE_MEGABYTES } from './backup-file';
import { RefusedFile, type BackupRefusal } from './refusal';

const TEXT: Record<BackupRefusal, () => string> = {
  empty: m.restore_empty,
  'too-big': () => m.restore_too_big({ megabytes: MAX_FILE_MEGABYTES }),
  unreadable: m.restore_unreadable,
  foreign: m.restore_foreign,
  newer: m.restore_newer,
  cut: m.restore_cut,
  altered: m.restore_altered,
  rounds: m.restore_rounds,
  passphrase: m.restore_wrong_passphrase,
  invalid: m.restore_invalid,
  'too-long': m.restore_too_long,
};

export function refusalText(refusal: BackupRefusal): string {
  return TEXT[refusal]();
}

/** Anything else comes from the browser, such as a file on a drive that is out of reach. */
export function refusalOf(error: unknown): BackupRefusal {
  return error instanceof RefusedFile ? error.refusal : 'unreadable';
}
