import { expect, it, vi } from 'vitest';
import { isQuietAt } from './quiet-hours';

const NIGHT = { quietHours: true, quietFrom: '22:00', quietUntil: '07:00' };

it.each([
  ['Asia/Kolkata', '2026-03-10T21:59+05:30', NIGHT, false],
  ['Asia/Kolkata', '2026-03-10T22:00+05:30', NIGHT, true],
  ['Asia/Kolkata', '2026-03-11T00:10+05:30', NIGHT, true],
  ['Asia/Kolkata', '2026-03-11T06:59+05:30', NIGHT, true],
  ['Asia/Kolkata', '2026-03-11T07:00+05:30', NIGHT, false],
  ['Asia/Kolkata', '2026-03-11T00:10+05:30', { ...NIGHT, quietHours: false }, false],
  [
    'Asia/Kolkata',
    '2026-03-11T14:00+05:30',
    { ...NIGHT, quietFrom: '13:00', quietUntil: '15:00' },
    true,
  ],
  [
    'Asia/Kolkata',
    '2026-03-11T23:00+05:30',
    { ...NIGHT, quietFrom: '13:00', quietUntil: '15:00' },
    false,
  ],
  ['Europe/London', '2026-03-29T06:59+01:00', NIGHT, true],
  ['Europe/London', '2026-03-29T07:00+01:00', NIGHT, false],
])('in %s at %s', (zone, time, settings, quiet) => {
  vi.stubEnv('TZ', zone);
  expect(isQuietAt(Date.parse(time), settings)).toBe(quiet);
});
