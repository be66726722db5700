import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { JSHandle } from '@playwright/test';
import { centreOf, distance } from '../../src/lib/face/geometry';
import type { FaceReader } from '../../src/lib/face/reader';
import { withHarnessPage } from '../harness/with-page';
import type { Photo, SeenFace } from './open-set';

export interface PhotoFile {
  person: string;
  file: string;
}

/** Each has a worker, and so a core, to itself. */
const READERS = Math.min(availableParallelism(), 4);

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

/** The labelled person is the one nearest the centre. */
async function readCentralFace(
  reader: JSHandle<FaceReader>,
  { person, file }: PhotoFile,
): Promise<SeenFace | null> {
  const { centre, faces } = await reader
    .evaluate(
      async (reader, url) => {
        const photo = await window.harness.load(url);
        const centre = { x: photo.width / 2, y: photo.height / 2 };
        const faces = await reader.examine(photo);
        return {
          centre,
          faces: faces.map(({ box, quality, fingerprint }) => ({
            box,
            quality,
            values: [...fingerprint],
          })),
        };
      },
      encodeURI(`/photos/${person}/${file}`),
    )
    .catch((cause) => {
      throw new Error(`${join(person, file)} couldn't be read.`, { cause });
    });
  const [face] = faces.sort(
    (a, b) => distance(centreOf(a.box), centre) - distance(centreOf(b.box), centre),
  );
  return face ? { quality: face.quality, fingerprint: Float32Array.from(face.values) } : null;
}

/** Puts every photo through the app's pipeline, on the back end that the app would choose. */
export function readPhotos(folder: string, files: PhotoFile[]): Promise<Photo[]> {
  return withHarnessPage({ photos: folder }, async (page) => {
    const photos: Photo[] = [];
    const unread = files.entries();
    const readSome = async (): Promise<void> => {
      const reader = await page.evaluateHandle(() => window.harness.open());
      for (const [index, file] of unread) {
        photos[index] = { person: file.person, face: await readCentralFace(reader, file) };
        if (index % 250 === 0) console.log(`Reading photo ${index + 1} of ${files.length}`);
      }
    };
    await Promise.all(Array.from({ length: READERS }, readSome));
    return photos;
  });
}
