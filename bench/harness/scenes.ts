/** What the camera sees in the speed benchmark, as loops of 1280×720 frames at six a second. */
import { paint } from './paint';

const FRAMES_PER_LOOP = 12;
const CAST = ['asha', 'raj', 'mei', 'unknown'] as const;

/** People side by side, who sway, turn and talk. With nobody, the scene is still. */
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
    return paint({ figures });
  });
  return Promise.all(frames);
}
