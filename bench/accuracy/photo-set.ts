/** A folder of photos, with one folder to a person. */
import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { openReaders } from '../harness/readers';
import { fromCaller } from '../harness/report';
import { withHarnessPage } from '../harness/with-page';
import type { Photo } from './photo';
import { listPhotos, readPhotos, type PhotoFile } from './read-photos';

export interface PhotoSet {
  name: string;
  folder: string;
  files: PhotoFile[];
  /** Tells these photos from others in a folder of the same name. */
  checksum: string;
}

/** A path that is no folder gives a set with no files. */
export function photoSetAt(path: string): PhotoSet {
  const folder = fromCaller(path);
  const files = statSync(folder, { throwIfNoEntry: false })?.isDirectory()
    ? listPhotos(folder)
    : [];
  const hash = createHash('sha256');
  for (const { person, file } of files) hash.update(readFileSync(join(folder, person, file)));
  return { name: basename(folder), folder, files, checksum: hash.digest('hex').slice(0, 16) };
}

/** Reads every photo. Sets use the same names for their people, so each name gains its set's. */
export async function readSet({ name, folder, files }: PhotoSet): Promise<Photo[]> {
  const photos = await withHarnessPage({ photos: folder }, async (page) =>
    readPhotos(await openReaders(page), files, Infinity),
  );
  return photos.map((photo) => ({ ...photo, person: `${photo.person} of ${name}` }));
}
