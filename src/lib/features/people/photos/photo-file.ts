/** Room for a 200-megapixel phone photo. */
export const MAX_PHOTO_MEGABYTES = 60;

export type FileRefusal = 'too-big' | 'heic' | 'not-a-picture';

/** Decodes a picture. The browser turns it upright by its EXIF orientation. */
export async function openPhotoFile(file: Blob): Promise<ImageBitmap | FileRefusal> {
  if (file.size > MAX_PHOTO_MEGABYTES * 1e6) return 'too-big';
  try {
    return await createImageBitmap(file);
  } catch {
    // By its first bytes, since phones also hand over HEIC under the name .jpg.
    return /^ftyp(hei|hev|mif1|msf1)/.test(await file.slice(4, 12).text())
      ? 'heic'
      : 'not-a-picture';
  }
}
