import type { Size } from '$lib/engines/face/geometry';
import { isHeic, isSequentialJpeg } from './photo-format';

/** Room for a 200-megapixel phone photo. */
export const MAX_PHOTO_MEGABYTES = 60;

/** A decoded pixel takes four bytes, and a phone closes a tab that takes too many. */
const DECODED_PIXELS = 4096 * 3072;
/**
 * A JPEG that is `scaled` as it is decoded takes the same memory whatever its size. Any other
 * picture is held `whole` for a moment, so its limit is just above an iPhone's 48 megapixels.
 */
export const MAX_MEGAPIXELS = { scaled: 210, whole: 50 } as const;
const SHOWN_QUALITY = 0.92;

export type FileRefusal =
  'too-big' | 'too-many-pixels' | 'too-much-memory' | 'heic' | 'not-a-picture';

/**
 * Decodes a picture, a large one at a smaller size. The browser turns it upright by its EXIF
 * orientation.
 */
export async function openPhotoFile(file: Blob): Promise<ImageBitmap | FileRefusal> {
  if (file.size > MAX_PHOTO_MEGABYTES * 1e6) return 'too-big';
  try {
    const { width, height } = await sizeOf(file);
    const megapixels = (width * height) / 1e6;
    if (megapixels > MAX_MEGAPIXELS.scaled) return 'too-many-pixels';
    const scale = Math.sqrt(DECODED_PIXELS / (width * height));
    if (scale >= 1) return await createImageBitmap(file);
    const smaller = { width: Math.round(width * scale), height: Math.round(height * scale) };
    if ('ImageDecoder' in globalThis && (await isSequentialJpeg(file)))
      return await decodeSmaller(file, smaller);
    // Chromium heeds `resizeWidth` only after it has decoded every pixel.
    if (megapixels > MAX_MEGAPIXELS.whole) return 'too-much-memory';
    return await createImageBitmap(file, { resizeWidth: smaller.width, resizeQuality: 'medium' });
  } catch {
    return (await isHeic(file)) ? 'heic' : 'not-a-picture';
  }
}

/** An opened photo as a file for an `<img>`, which would decode the original at its full size. */
export async function copyToShow(photo: ImageBitmap): Promise<Blob> {
  const canvas = new OffscreenCanvas(photo.width, photo.height);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser gave no canvas for the photo.');
  // A JPEG would turn what is transparent black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, photo.width, photo.height);
  context.drawImage(photo, 0, 0);
  const copy = await canvas.convertToBlob({ type: 'image/jpeg', quality: SHOWN_QUALITY });
  // This frees the pixels now, rather than at the next garbage collection.
  canvas.width = 0;
  return copy;
}

/** An image that is never drawn reads only the file's header. */
async function sizeOf(file: Blob): Promise<Size> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror })).finally(() =>
    URL.revokeObjectURL(image.src),
  );
  return { width: image.naturalWidth, height: image.naturalHeight };
}

async function decodeSmaller(jpeg: Blob, { width, height }: Size): Promise<ImageBitmap> {
  const decoder = new ImageDecoder({
    data: jpeg.stream(),
    type: 'image/jpeg',
    desiredWidth: width,
    desiredHeight: height,
  });
  try {
    const { image } = await decoder.decode();
    return await createImageBitmap(image).finally(() => image.close());
  } finally {
    decoder.close();
  }
}
