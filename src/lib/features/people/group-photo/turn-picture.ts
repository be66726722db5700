import { QUARTER_TURN } from '$lib/engines/face/geometry';

/** Turns a picture clockwise by this many quarters. It takes over the picture. */
export function turnPicture(picture: ImageBitmap, quarters: number): ImageBitmap {
  if (quarters % 4 === 0) return picture;
  const { width, height } = picture;
  const canvas =
    quarters % 2 ? new OffscreenCanvas(height, width) : new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser gave no canvas for the photo.');
  context.translate(canvas.width / 2, canvas.height / 2);
  context.rotate(quarters * QUARTER_TURN);
  context.drawImage(picture, -width / 2, -height / 2);
  picture.close();
  return canvas.transferToImageBitmap();
}
