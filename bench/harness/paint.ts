import type { Box } from '../../src/lib/engines/face/reading';
import { SAMPLE_FACES, type SampleFace } from '../../src/lib/engines/portraits/faces';
import { drawPortrait, svgUrl, type Pose } from '../../src/lib/engines/portraits/portrait';

/** A drawn head and shoulders, by its centre and side. The face is about 0.3 of that side wide. */
export interface Figure {
  who: SampleFace;
  x: number;
  y: number;
  size: number;
  pose?: Partial<Pose>;
}

export interface Scene {
  figures: Figure[];
  width?: number;
  height?: number;
  /** A CSS filter for the figures, such as a blur. */
  filter?: string;
  /** Something in the way. */
  cover?: Box;
}

/** A camera frame with the sample people in it. */
export async function paint(scene: Scene): Promise<HTMLCanvasElement> {
  const { figures, width = 1280, height = 720, filter = 'none', cover } = scene;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // In main memory, so that software WebGL has no part in getting at the pixels.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser has no 2D canvas.');
  context.fillStyle = '#b9b2a4';
  context.fillRect(0, 0, width, height);

  context.filter = filter;
  for (const { who, x, y, size, pose } of figures) {
    const image = new Image();
    image.src = svgUrl(drawPortrait(SAMPLE_FACES[who], pose));
    await image.decode();
    context.drawImage(image, x - size / 2, y - size / 2, size, size);
  }
  context.fillStyle = '#39424e';
  if (cover) context.fillRect(cover.x, cover.y, cover.width, cover.height);
  return canvas;
}
