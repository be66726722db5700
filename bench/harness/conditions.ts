/** Turns a good photo into what a phone on somebody's chest might see. */
import { centreOf, type Point, type Size } from '../../src/lib/engines/face/geometry';
import type { Box } from '../../src/lib/engines/face/reading';

type Context = OffscreenCanvasRenderingContext2D;

export interface GoodPhoto {
  photo: ImageBitmap;
  /** The face, and its width from cheek to cheek, as found in the good photo. */
  box: Box;
  width: number;
  /** From 0 to 1, and seeded, so that every run sees the same frames. */
  random: () => number;
}

export interface Frame {
  canvas: OffscreenCanvas;
  /** Where the face now is. */
  centre: Point;
}

function blank({ width, height }: Size): Context {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser has no 2D canvas.');
  context.fillStyle = '#777';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  return context;
}

/** A condition that leaves the face where it is. `draw` starts from a copy of the photo. */
const inPlace =
  (draw: (context: Context, subject: GoodPhoto) => void) =>
  (subject: GoodPhoto): Frame => {
    const context = blank(subject.photo);
    context.drawImage(subject.photo, 0, 0);
    draw(context, subject);
    return { canvas: context.canvas, centre: centreOf(subject.box) };
  };

function changeLevels(context: Context, change: (level: number) => number): void {
  const image = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  image.data.forEach((level, index, data) => {
    if (index % 4 !== 3) data[index] = change(level);
  });
  context.putImageData(image, 0, 0);
}

const farAway =
  (faceWidth: number) =>
  ({ photo, box, width, random }: GoodPhoto): Frame => {
    const context = blank({ width: 1280, height: 720 });
    const scale = faceWidth / width;
    const x = random() * (context.canvas.width - photo.width * scale);
    const y = random() * (context.canvas.height - photo.height * scale);
    context.drawImage(photo, x, y, photo.width * scale, photo.height * scale);
    const face = centreOf(box);
    return { canvas: context.canvas, centre: { x: x + face.x * scale, y: y + face.y * scale } };
  };

const dimAndNoisy = inPlace((context, { random }) => {
  // Three even draws make a bell with a deviation of 0.5, so this one is 5 levels of 255.
  const noise = (): number => 10 * (random() + random() + random() - 1.5);
  changeLevels(context, (level) => 0.25 * level + noise());
});

/** The camera exposes for a white sky, whose glare also veils the dark face. */
const backLit = inPlace((context, { box, width }) => {
  changeLevels(context, (level) => 0.25 * level + 25);
  const { x, y } = centreOf(box);
  const sky = context.createRadialGradient(x, y, 0.7 * width, x, y, 0.9 * width);
  sky.addColorStop(0, '#fff0');
  sky.addColorStop(1, '#ffff');
  context.fillStyle = sky;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
});

/** Smeared sideways over a tenth of the face's width. */
const motionBlur = inPlace((context, { photo, width }) => {
  const length = Math.round(width / 10);
  for (let step = 0; step < length; step++) {
    context.globalAlpha = 1 / (step + 1);
    context.drawImage(photo, step - Math.floor(length / 2), 0);
  }
});

const tilted = inPlace((context, { photo, box, random }) => {
  const { x, y } = centreOf(box);
  context.fillRect(0, 0, photo.width, photo.height);
  context.translate(x, y);
  context.rotate(((random() < 0.5 ? -25 : 25) * Math.PI) / 180);
  context.drawImage(photo, -x, -y);
});

/** A plain mask from the middle of the nose to under the chin. */
const covered = inPlace((context, { box: { x, y, width, height } }) => {
  context.fillStyle = '#a9c6d8';
  context.beginPath();
  context.roundRect(x, y + 0.48 * height, width, 0.56 * height, [0, 0, width / 2, width / 2]);
  context.fill();
});

export const CONDITIONS = {
  '80 px wide': farAway(80),
  '56 px wide': farAway(56),
  '40 px wide': farAway(40),
  'dim and noisy': dimAndNoisy,
  'back-lit': backLit,
  'motion blur': motionBlur,
  '25° tilt': tilted,
  'lower face covered': covered,
};
export type Condition = keyof typeof CONDITIONS;
