import type { SampleFace } from './faces';
import type { Pose } from './portrait';
import { paintFigure, paintRoom } from './scene';

const PHOTO_POSES: Partial<Pose>[] = [
  {},
  { turn: -0.35, tilt: -3, smile: 0.9, mouthOpen: 0.15 },
  { turn: 0.35, tilt: 3, nod: 0.2, smile: 0.6 },
];

export async function photograph(face: SampleFace, pose: Partial<Pose>): Promise<ImageBitmap> {
  const figure = await paintFigure(face, pose);
  const room = paintRoom();
  room.drawImage(figure, 0, 0);
  figure.close();
  return createImageBitmap(room.canvas);
}

/** Three stills from which a sample person is fingerprinted, as anybody else would be. */
export const samplePhotos = (face: SampleFace): Promise<ImageBitmap[]> =>
  Promise.all(PHOTO_POSES.map((pose) => photograph(face, pose)));
