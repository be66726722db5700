/** From a snapshot to a file, and from whatever file the user picks back to a snapshot. */
import { dayOf } from '$lib/platform/time/day';
import type { Snapshot } from './contents';
import { FIRST_LINE, lockText, readLockedFile, unlockText, type LockedFile } from './locked-file';
import { RefusedFile } from './refusal';
import { readSnapshot, writeSnapshot } from './snapshot-json';

/**
 * Room for 1,000 people with two of the longest notes each, in any script. Halo makes no larger
 * file.
 */
export const MAX_FILE_MEGABYTES = 200;

const ZIP_SIGNATURE = 'PK\x03\x04';

export type PickedFile = { locked: LockedFile } | { readable: Snapshot };

/** A `.txt`, because phones refuse to share most other types. */
export async function makeBackup(snapshot: Snapshot, passphrase: string): Promise<File> {
  const text = await lockText(writeSnapshot(snapshot), passphrase);
  if (text.length > MAX_FILE_MEGABYTES * 1e6) throw new RefusedFile('too-big');
  return new File([text], `halo-backup-${dayOf(snapshot.madeAt)}.txt`, { type: 'text/plain' });
}

/** Goes by what is in the file, since messengers and drives rename them. */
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
  return readSnapshot(await unlockText(file, passphrase));
}
