/**
 * Cropping, turning and scaling happen on a canvas, so that TF.js only ever sees small pictures.
 */
import type { Region, Size } from '../geometry';

type Context = OffscreenCanvasRenderingContext2D;

/** One for each size in use, of which there are a handful. */
const contexts = new Map<string, Context>();

function contextOf({ width, height }: Size): Context {
  const key = `${width}×${height}`;
  const context =
    contexts.get(key) ??
    new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser has no 2D canvas in workers');
  contexts.set(key, context);
  return context;
}

/** The region's side spans the canvas's width. What lies outside the picture is black. */
function draw(picture: ImageBitmap, region: Region, size: Size): Context {
  const context = contextOf(size);
  const scale = size.width / region.size;
  context.resetTransform();
  context.fillRect(0, 0, size.width, size.height);
  context.translate(size.width / 2, size.height / 2);
  context.scale(scale, scale);
  context.rotate(-region.angle);
  // Plain bilinear sampling skips pixels once it shrinks by more than half.
  context.imageSmoothingQuality = scale < 0.5 ? 'medium' : 'low';
  context.drawImage(picture, -region.x, -region.y);
  return context;
}

export function cutOut(
  picture: ImageBitmap,
  region: Region,
  width: number,
  height = width,
): ImageData {
  return draw(picture, region, { width, height }).getImageData(0, 0, width, height);
}

/** As shares of a crop's side: an oval from the hair to under the chin, and from ear to ear. */
const HEAD = { y: 0.48, halfWidth: 0.3, halfHeight: 0.42 };

/**
 * Only the head is kept. A bystander's face may be too far out of the picture for any detector to
 * find.
 */
export function cutOutHead(picture: ImageBitmap, region: Region, side: number): Promise<Blob> {
  const context = draw(picture, region, { width: side, height: side });
  const surround = new Path2D();
  surround.rect(0, 0, 1, 1);
  surround.ellipse(0.5, HEAD.y, HEAD.halfWidth, HEAD.halfHeight, 0, 0, 2 * Math.PI);
  context.save();
  context.setTransform(side, 0, 0, side, 0, 0);
  context.fillStyle = 'grey';
  context.fill(surround, 'evenodd');
  context.restore();
  return context.canvas.convertToBlob({ type: 'image/jpeg', quality: 0.92 });
}
