import { expect, it } from 'vitest';
import { decode } from './decode';

const PROSE = `José${' is the one that we met at the station in the morning, and'.repeat(20)}`;

it.each(['utf8', 'latin1', 'utf16le'])('reads one accent in English prose, as %s', (encoding) => {
  const byteOrderMark = encoding === 'utf16le' ? '\ufeff' : '';
  expect(decode(Buffer.from(byteOrderMark + PROSE, encoding))).toBe(PROSE);
});
