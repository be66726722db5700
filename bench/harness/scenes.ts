/** What the camera sees in the speed benchmark, as loops of 1280×720 frames at six a second. */
import { paint } from './paint';
import { seeded } from './seeded';

const FRAMES_PER_LOOP = 12;
const CAST = ['asha', 'raj', 'mei', 'unknown'] as const;

/** To each side, in pixels: about a degree, as on the chest of somebody who stands and breathes. */
const SWAY = 18;
/** In levels of 255, to each side. */
const NOISE = 8;

/** A wall with things on it, so that the sway shows, under a sensor's noise. */
async function paintEmptyRoom(sway: number, seed: number): Promise<HTMLCanvasElement> {
  const canvas = await paint({ figures: [] });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser has no 2D canvas.');
  const [place, noise] = [seeded(1), seeded(seed)];
  for (let thing = 0; thing < 12; thing++) {
    context.fillStyle = `hsl(${360 * place()} 30% ${20 + 60 * place()}%)`;
    context.fillRect(
      1100 * place() + sway,
      500 * place() + sway / 3,
      80 + 200 * place(),
      80 + 300 * place(),
    );
  }
  const image = context.getImageData(0, 0, canvas.width, canvas.height);
  image.data.set(
    image.data.map((level, index) => (index % 4 === 3 ? level : level + NOISE * (2 * noise() - 1))),
  );
  context.putImageData(image, 0, 0);
  return canvas;
}

/** People side by side, who sway, turn and talk. With nobody, only the camera sways. */
export function paintLoop(faces: number): Promise<HTMLCanvasElement[]> {
  const frames = Array.from({ length: FRAMES_PER_LOOP }, (_, index) => {
    const phase = (2 * Math.PI * index) / FRAMES_PER_LOOP;
    const [sin, cos] = [Math.sin(phase), Math.cos(phase)];
    const pose = { turn: 0.3 * sin, tilt: 4 * cos, mouthOpen: index % 2 ? 0.3 : 0 };
    const figures = CAST.slice(0, faces).map((who, place) => ({
      who,
      x: (1280 * (place + 0.5)) / faces + 25 * sin,
      y: 380 + 8 * cos,
      size: faces > 2 ? 520 : 720,
      pose,
    }));
    return faces > 0 ? paint({ figures }) : paintEmptyRoom(SWAY * sin, index);
  });
  return Promise.all(frames);
}
