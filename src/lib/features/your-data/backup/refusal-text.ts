import { MAX_PEOPLE } from '$lib/core/people/limits';
import { m } from '$lib/paraglide/messages';
import { MAX_FILE_MEGABYTES } from './backup-file';
import { RefusedFile, type BackupRefusal } from './refusal';

const TEXT: Record<BackupRefusal, () => string> = {
  empty: m.restore_empty,
  'too-big': () => m.restore_too_big({ megabytes: MAX_FILE_MEGABYTES }),
  unreadable: m.restore_unreadable,
  zipped: m.restore_zipped,
  'not-json': m.restore_not_json,
  'too-many': () => m.restore_too_many({ most: MAX_PEOPLE }),
  foreign: m.restore_foreign,
  newer: m.restore_newer,
  cut: m.restore_cut,
  altered: m.restore_altered,
  rounds: m.restore_rounds,
  passphrase: m.restore_wrong_passphrase,
  invalid: m.restore_invalid,
  'too-long': m.restore_too_long,
};

export function refusalText(error: unknown): string {
  // Anything else comes from the browser, such as a file on a drive that is out of reach.
  if (!(error instanceof RefusedFile)) return TEXT.unreadable();
  const { who, field } = error.place;
  const place = [who, field].filter(Boolean).join(', ');
  return [TEXT[error.refusal](), place && m.restore_look_at({ place })].join(' ').trim();
}
