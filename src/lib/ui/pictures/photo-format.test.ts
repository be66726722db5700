import { expect, it } from 'vitest';
import { isHeic, isSequentialJpeg } from './photo-format';

const fileOf = (hex) => new Blob([Buffer.from(hex.replaceAll(' ', ''), 'hex')]);
const EXIF_WITH_THUMBNAIL = 'ffe1 0008 ffd8 ffc0 0002';

it.each([
  ['a baseline JPEG', `ffd8 ${EXIF_WITH_THUMBNAIL} ffc0 0002 ffda 0002`, true],
  ['one with padding', 'ffd8 ff ffc0 0002 ffda 0002', true],
  ['a progressive one', `ffd8 ${EXIF_WITH_THUMBNAIL} ffc2 0002 ffda 0002 ffc0 0002`, false],
  ['one that is cut short', 'ffd8 ffe1 4000 00', false],
  ['a PNG', '89504e47 0d0a1a0a', false],
])('tells whether %s is a sequential JPEG', async (_, hex, expected) => {
  expect(await isSequentialJpeg(fileOf(hex))).toBe(expected);
});

it('knows HEIC by its brand', async () => {
  expect(await isHeic(new Blob(['\0\0\0\x18ftypheic']))).toBe(true);
  expect(await isHeic(new Blob(['\0\0\0\x18ftypavif']))).toBe(false);
});
