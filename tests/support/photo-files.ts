/** Photo files of drawn faces, as phones write them. */
import { face } from './phone';

/** How far a camera that writes each EXIF orientation has turned the stored pixels, clockwise. */
const TURNS = { 1: 0, 3: 180, 6: 270, 8: 90 };

function exifSegment(orientation) {
  const tiff = `4d4d002a00000008 0001 0112 0003 00000001 000${orientation}0000 00000000`;
  return Buffer.from(`ffe1 0022 457869660000 ${tiff}`.replaceAll(' ', ''), 'hex');
}

export async function photoFile(
  page,
  who,
  { orientation = 1, width = 600, height = 800, pose, size = 1, left = 0, filter = 'none' } = {},
) {
  const base64 = await page.evaluate(
    async ({ url, turn, width, height, side, left, filter }) => {
      const image = Object.assign(new Image(), { src: url });
      await image.decode();
      const canvas = Object.assign(
        document.createElement('canvas'),
        turn % 180 ? { width: height, height: width } : { width, height },
      );
      const context = canvas.getContext('2d');
      context.fillStyle = '#c9c0ae';
      context.fillRect(0, 0, canvas.width, canvas.height);
      context.translate(canvas.width / 2, canvas.height / 2);
      context.rotate((turn * Math.PI) / 180);
      context.filter = filter;
      context.drawImage(
        await createImageBitmap(image),
        -side / 2 - left * width,
        -side / 2,
        side,
        side,
      );
      return canvas.toDataURL('image/jpeg').split(',')[1];
    },
    {
      url: face(who, { pose }).url,
      turn: TURNS[orientation],
      width,
      height,
      side: size * width,
      left,
      filter,
    },
  );
  const jpeg = Buffer.from(base64, 'base64');
  const buffer = Buffer.concat([jpeg.subarray(0, 2), exifSegment(orientation), jpeg.subarray(2)]);
  return { name: `${who}-${orientation}.jpg`, mimeType: 'image/jpeg', buffer };
}
