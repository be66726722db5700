import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { JSHandle, Page } from '@playwright/test';
import type { FaceReader } from '../../src/lib/face/reader';
import type { Condition } from '../harness/conditions';
import type { Found, Spoiling } from '../harness/look';
import { isKnown, PHOTOS_TO_ADD, type Photo } from './open-set';

export interface PhotoFile {
  person: string;
  file: string;
}

export interface ReadPhoto extends Photo, PhotoFile {
  face: Found | null;
}

type Reader = JSHandle<FaceReader>;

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

async function look(
  reader: Reader,
  { person, file }: PhotoFile,
  how: 'lookLive' | 'lookToAdd',
  spoiling?: Spoiling,
): Promise<Found | null> {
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
  const face: Found | null = JSON.parse(json);
  return face && { ...face, fingerprint: Float32Array.from(face.fingerprint) };
}

/** Puts photos through the app's pipeline, on the back end that the app would choose. */
export class PhotoReaders {
  readonly #readers: Reader[];

  private constructor(readers: Reader[]) {
    this.#readers = readers;
  }

  static async open(page: Page): Promise<PhotoReaders> {
    const open = (): Promise<Reader> => page.evaluateHandle(() => window.harness.open());
    return new PhotoReaders(await Promise.all(Array.from({ length: READERS }, open)));
  }

  /** Each photo as the camera's view, and each known person's first ones as photos to add too. */
  async read(files: PhotoFile[]): Promise<ReadPhoto[]> {
    const people = [...new Set(files.map(({ person }) => person))];
    const photos = await this.#share(people, async (reader, person) => {
      const own: ReadPhoto[] = [];
      for (const file of files.filter((file) => file.person === person)) {
        const isWanted = isKnown(person) && own.filter(({ added }) => added).length < PHOTOS_TO_ADD;
        const face = await look(reader, file, 'lookLive');
        const added = isWanted ? await look(reader, file, 'lookToAdd') : null;
        own.push({ ...file, face, added: added?.fingerprint });
      }
      return own;
    });
    return photos.flat();
  }

  /** The same photos as the camera's view in a worse condition. People stay added from good ones. */
  spoil(photos: ReadPhoto[], condition: Condition): Promise<ReadPhoto[]> {
    return this.#share(photos, async (reader, photo, seed) => {
      if (!photo.face) return photo;
      const { box, quality } = photo.face;
      const face = await look(reader, photo, 'lookLive', { box, quality, condition, seed });
      return { ...photo, face };
    });
  }

  async #share<T, R>(
    items: T[],
    work: (reader: Reader, item: T, index: number) => Promise<R>,
  ): Promise<R[]> {
    const results: R[] = [];
    const waiting = items.entries();
    await Promise.all(
      this.#readers.map(async (reader) => {
        for (const [index, item] of waiting) results[index] = await work(reader, item, index);
      }),
    );
    return results;
  }
}
