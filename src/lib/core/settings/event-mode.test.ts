import { expect, it, vi } from 'vitest';
import { nextEventEnd } from './event-mode';

it.each([
  ['Asia/Kolkata', '2026-03-10T19:00+05:30', '2026-03-11T05:00+05:30'],
  ['Asia/Kolkata', '2026-03-11T01:00+05:30', '2026-03-11T05:00+05:30'],
  ['Asia/Kolkata', '2026-03-11T05:00+05:30', '2026-03-12T05:00+05:30'],
  ['Europe/London', '2026-03-28T22:00+00:00', '2026-03-29T05:00+01:00'],
])('in %s, turned on at %s, it ends at %s', (zone, start, end) => {
  vi.stubEnv('TZ', zone);
  expect(nextEventEnd(Date.parse(start))).toBe(Date.parse(end));
});
