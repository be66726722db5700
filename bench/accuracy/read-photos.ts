import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Condition } from '../harness/conditions';
import type { Found, FoundToAdd, Spoiling } from '../harness/find-face';
import type { Each, Reader } from '../harness/readers';
import { isKnown, peopleIn, type Photo } from './photo';

export interface PhotoFile {
  person: string;
  file: string;
}

export interface ReadPhoto extends Photo, PhotoFile {
  face: Found | null;
}

/** One folder to a person, people and photos in order of name. */
export function listPhotos(folder: string): PhotoFile[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.isFile())
    .map(({ name }) => name)
    .sort()
    .flatMap((person) =>
      readdirSync(join(folder, person))
        .filter((file) => /^[^.].*\.(jpe?g|png|webp)$/i.test(file))
        .sort()
        .map((file) => ({ person, file })),
    );
}

async function findFace(
  reader: Reader,
  { person, file }: PhotoFile,
  how: 'findLive' | 'findToAdd',
  spoiling?: Spoiling,
): Promise<(Found & Partial<FoundToAdd>) | null> {
  // As text, which Playwright carries many times faster than 192 separate numbers.
  const json = await reader
    .evaluate(
      async (reader, { url, how, spoiling }) => {
        const photo = await window.harness.load(url);
        const face = await window.harness[how](reader, photo, spoiling).finally(() =>
          photo.close(),
        );
        return JSON.stringify(face && { ...face, fingerprint: [...face.fingerprint] });
      },
      { url: encodeURI(`/photos/${person}/${file}`), how, spoiling },
    )
    .catch((cause) => {
      throw new Error(`${join(person, file)} couldn't be read.`, { cause });
    });
  const face = JSON.parse(json) as Found | null;
  return face && { ...face, fingerprint: Float32Array.from(face.fingerprint) };
}

/**
 * Each photo as the camera's view, and each known person's first `mostAdded` as photos to add too.
 */
export async function readPhotos(
  each: Each,
  files: PhotoFile[],
  mostAdded: number,
): Promise<ReadPhoto[]> {
  const photos = await each(peopleIn(files), async (person, reader) => {
    const own: ReadPhoto[] = [];
    for (const file of files.filter((file) => file.person === person)) {
      const isWanted = isKnown(person) && own.filter(({ added }) => added).length < mostAdded;
      const face = await findFace(reader, file, 'findLive');
      const added = isWanted ? await findFace(reader, file, 'findToAdd') : null;
      own.push({ ...file, face, added: added?.fingerprint, isTaken: added?.isTaken });
    }
    return own;
  });
  return photos.flat();
}

/** The same photos as the camera's view in a worse condition. People stay added from good ones. */
export function readSpoiled(
  each: Each,
  photos: ReadPhoto[],
  condition: Condition,
): Promise<ReadPhoto[]> {
  return each(photos, async (photo, reader, seed) => {
    if (!photo.face) return photo;
    const { box, quality } = photo.face;
    const face = await findFace(reader, photo, 'findLive', { box, quality, condition, seed });
    return { ...photo, face };
  });
}
