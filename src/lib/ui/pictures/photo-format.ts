/** Tells a picture's format by its bytes, since phones also hand over HEIC under the name .jpg. */

const START_OF_IMAGE = 0xffd8;
const START_OF_SCAN = 0xffda;
/** The frame headers of a baseline and of an extended sequential JPEG. */
const SEQUENTIAL_FRAMES = [0xffc0, 0xffc1];
/** Two bytes of padding, of which the second may begin a marker. */
const FILL = 0xffff;

export async function isHeic(file: Blob): Promise<boolean> {
  const brand = await file
    .slice(4, 12)
    .text()
    .catch(() => '');
  return /^ftyp(hei|hev|mif1|msf1)/.test(brand);
}

/**
 * Whether this is a JPEG that is stored from top to bottom, as cameras write it. A progressive one
 * is stored coarse to fine, so a decoder must hold all of it, at whatever size it is wanted.
 */
export async function isSequentialJpeg(file: Blob): Promise<boolean> {
  const wordAt = async (at: number): Promise<number> =>
    new DataView(await file.slice(at, at + 2).arrayBuffer()).getUint16(0);
  if ((await wordAt(0)) !== START_OF_IMAGE) return false;
  // Each segment is a marker and its length. Skipping them also skips the thumbnail's own frame.
  for (let at = 2; at + 4 <= file.size;) {
    const marker = await wordAt(at);
    if (SEQUENTIAL_FRAMES.includes(marker)) return true;
    if (marker === START_OF_SCAN || marker >> 8 !== 0xff) break;
    at += marker === FILL ? 1 : 2 + (await wordAt(at + 2));
  }
  return false;
}
