import type { Size } from '$lib/engines/face/geometry';

/** Room for a 200-megapixel phone photo. */
export const MAX_PHOTO_MEGABYTES = 60;

/** A decoded pixel takes four bytes, and a phone closes a tab that takes too many. */
const DECODED_PIXELS = 4096 * 3072;
/** Only a JPEG can be decoded at less than its full size. */
export const MAX_MEGAPIXELS = { jpeg: 210, other: 50 } as const;

export type FileRefusal = 'too-big' | 'too-many-pixels' | 'heic' | 'not-a-picture';

/**
 * Decodes a picture, a large one at a smaller size. The browser turns it upright by its EXIF
 * orientation.
 */
export async function openPhotoFile(file: Blob): Promise<ImageBitmap | FileRefusal> {
  if (file.size > MAX_PHOTO_MEGABYTES * 1e6) return 'too-big';
  // By its first bytes, since phones also hand over HEIC under the name .jpg.
  const head = String.fromCharCode(...new Uint8Array(await file.slice(0, 12).arrayBuffer()));
  const isJpeg = head.startsWith('\xff\xd8');
  try {
    const { width, height } = await sizeOf(file);
    if (width * height > MAX_MEGAPIXELS[isJpeg ? 'jpeg' : 'other'] * 1e6) return 'too-many-pixels';
    const scale = Math.sqrt(DECODED_PIXELS / (width * height));
    if (scale >= 1) return await createImageBitmap(file);
    const smaller = { width: Math.round(width * scale), height: Math.round(height * scale) };
    // Chromium heeds `resizeWidth` only after it has decoded every pixel.
    if (isJpeg && 'ImageDecoder' in globalThis) return await decodeSmaller(file, smaller);
    return await createImageBitmap(file, { resizeWidth: smaller.width, resizeQuality: 'medium' });
  } catch {
    return /^ftyp(hei|hev|mif1|msf1)/.test(head.slice(4)) ? 'heic' : 'not-a-picture';
  }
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
  // eslint-disable-next-line compat/compat -- the caller has checked that it exists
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
