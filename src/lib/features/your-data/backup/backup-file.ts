/** Turns a snapshot into a backup file, and whatever file the user picks back into a snapshot. */
import { dayOf } from '$lib/platform/time/day';
import type { Snapshot } from './contents';
import { FIRST_LINE, lockText, readLockedFile, unlockText, type LockedFile } from './locked-file';
import { RefusedFile } from './refusal';
import { readSnapshot, writeSnapshot } from './snapshot-json';

/**
 * The largest file that Halo makes or opens. It has room for 1,000 people with two of the longest
 * notes each, in any script.
 */
export const MAX_FILE_MEGABYTES = 200;

const ZIP_SIGNATURE = 'PK\x03\x04';

export type PickedFile = { locked: LockedFile } | { readable: Snapshot };

/** Makes the locked backup. It is a `.txt`, because phones refuse to share most other types. */
export async function makeBackup(snapshot: Snapshot, passphrase: string): Promise<File> {
  const text = await lockText(writeSnapshot(snapshot), passphrase);
  if (text.length > MAX_FILE_MEGABYTES * 1e6) throw new RefusedFile('too-big');
  return new File([text], `halo-backup-${dayOf(snapshot.madeAt)}.txt`, { type: 'text/plain' });
}

/**
 * Opens a backup or a readable export. It goes by the contents, since messengers and drives rename
 * files.
 */
export async function openFile(file: Blob): Promise<PickedFile> {
  if (file.size > MAX_FILE_MEGABYTES * 1e6) throw new RefusedFile('too-big');
  const text = (await file.text()).trim();
  if (!text) throw new RefusedFile('empty');
  if (text.startsWith(ZIP_SIGNATURE)) throw new RefusedFile('zipped');
  return text.startsWith(FIRST_LINE)
    ? { locked: await readLockedFile(text) }
    : { readable: readSnapshot(text) };
}

export async function unlockBackup(file: LockedFile, passphrase: string): Promise<Snapshot> {
  return { ...readSnapshot(await unlockText(file, passphrase)), isBackup: true };
}
