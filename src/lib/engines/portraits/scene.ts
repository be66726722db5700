/** The room in which the sample people are filmed and photographed. */
import { SAMPLE_FACES, type SampleFace } from './faces';
import { drawPortrait, svgUrl, type Pose } from './portrait';

/**
 * The side of the scene, in pixels. It is square, so that a tall phone and a wide desktop can each
 * crop it and keep the face.
 */
export const SCENE_SIZE = 720;

/** The figure's size and place in the scene, which make a face about 200 px wide. */
const FIGURE = { size: 656, left: 32, top: 80 };

function blankCanvas(): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: SCENE_SIZE,
    height: SCENE_SIZE,
  });
  // Asks for a canvas in main memory: on a weak or emulated GPU the portraits' blurs take seconds.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser gave no canvas to draw the sample people on.');
  return context;
}

/** An indigo wall, with daylight falling through an arch behind the sitter. */
export function paintRoom(): CanvasRenderingContext2D {
  const context = blankCanvas();
  const wash = (top: string, bottom: string): CanvasGradient => {
    const gradient = context.createLinearGradient(0, 0, SCENE_SIZE / 3, SCENE_SIZE);
    gradient.addColorStop(0, top);
    gradient.addColorStop(1, bottom);
    return gradient;
  };
  context.fillStyle = wash('#33508a', '#1a2a4e');
  context.fillRect(0, 0, SCENE_SIZE, SCENE_SIZE);

  const arch = new Path2D('M110 740V300C110 130 270 110 360 30C450 110 610 130 610 300V740');
  context.fillStyle = wash('#f1e8d6', '#cdb48c');
  context.fill(arch);
  context.lineCap = 'round';
  context.lineWidth = 30;
  context.strokeStyle = '#9c2f26';
  context.stroke(arch);
  context.setLineDash([0, 20]);
  context.lineWidth = 7;
  context.strokeStyle = '#f1e8d6';
  context.stroke(arch);
  return context;
}

/** A person in their place in the scene, with nothing behind them. Slow: keep the result. */
export async function paintFigure(face: SampleFace, pose: Partial<Pose>): Promise<ImageBitmap> {
  const image = new Image();
  image.src = svgUrl(drawPortrait(SAMPLE_FACES[face], pose));
  await image.decode();
  const context = blankCanvas();
  context.drawImage(image, FIGURE.left, FIGURE.top, FIGURE.size, FIGURE.size);
  return createImageBitmap(context.canvas);
}
