/** Shows one photo to a face reader, as a photo to add or as the camera's view. */
import { centreOf, distance, wholeOf, type Point } from '../../src/lib/engines/face/geometry';
import type { FaceReader } from '../../src/lib/engines/face/reader';
import type { Face } from '../../src/lib/engines/face/reading';
import { TILE_COUNT } from '../../src/lib/engines/face/worker/tiles';
import { judgePhoto } from '../../src/lib/features/people/photos/judge-photo';
import { CONDITIONS, type Condition } from './conditions';
import { seeded } from './seeded';

export type Found = Pick<Face, 'box' | 'quality' | 'fingerprint'>;

export interface FoundToAdd extends Found {
  /** By the app's photo check. */
  isTaken: boolean;
}

/**
 * How to spoil the photo, where its face was found before, and a seed for what is left to chance.
 */
export interface Spoiling extends Pick<Found, 'box' | 'quality'> {
  condition: Condition;
  seed: number;
}

function nearestTo(point: Point, faces: readonly Found[]): Found | null {
  const away = ({ box }: Found): number => distance(centreOf(box), point);
  const [face] = [...faces].sort((a, b) => away(a) - away(b));
  return face ? { box: face.box, quality: face.quality, fingerprint: face.fingerprint } : null;
}

/** The face nearest the centre, as Halo would store it. */
export async function findToAdd(
  reader: FaceReader,
  photo: ImageBitmap,
): Promise<FoundToAdd | null> {
  // Before the worker takes the photo, which leaves it with no size.
  const centre = centreOf(wholeOf(photo));
  const faces = await reader.readPortrait(photo);
  const face = nearestTo(centre, faces);
  return face && { ...face, isTaken: typeof (await judgePhoto(faces)) !== 'string' };
}

/** The face nearest the centre, from the one read that first finds it, as in Whisper mode. */
export async function findLive(
  reader: FaceReader,
  photo: ImageBitmap,
  spoiling?: Spoiling,
): Promise<Found | null> {
  const { canvas, centre } = spoiling
    ? CONDITIONS[spoiling.condition]({
        photo,
        box: spoiling.box,
        width: spoiling.quality.width,
        random: seeded(spoiling.seed),
      })
    : { canvas: photo, centre: centreOf(wholeOf(photo)) };

  await reader.forget();
  // A far face is found when its corner's turn comes. In a small frame every search is the same.
  const reads = canvas.width > photo.width ? TILE_COUNT : 1;
  for (let read = 0; read < reads; read++) {
    const reading = await reader.read(await createImageBitmap(canvas));
    const face = nearestTo(centre, reading?.faces ?? []);
    if (!spoiling) return face;
    // Any other face is a bystander's, of whom the photo's label says nothing.
    if (face && distance(centreOf(face.box), centre) < face.box.width / 2) return face;
  }
  return null;
}
