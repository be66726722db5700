import type { SampleFace } from './faces';
import type { Pose } from './portrait';
import { paintFigure, paintRoom } from './scene';

const PHOTO_POSES: Partial<Pose>[] = [
  { smile: 0.5 },
  { turn: -0.35, tilt: -3, smile: 0.8, mouthOpen: 0.15 },
  { turn: 0.35, tilt: 3, nod: 0.2 },
];

/** Three stills from which a sample person is fingerprinted, as anybody else would be. */
export const samplePhotos = (face: SampleFace): Promise<ImageBitmap[]> =>
  Promise.all(
    PHOTO_POSES.map(async (pose) => {
      const figure = await paintFigure(face, pose);
      const room = paintRoom();
      room.drawImage(figure, 0, 0);
      figure.close();
      return createImageBitmap(room.canvas);
    }),
  );
