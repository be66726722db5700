import { fromVersioned, toVersioned } from '$lib/platform/vault/record-kind';
import { dayOf } from '$lib/platform/time/day';
import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import stored from '../../../../tests/fixtures/practice/tries-1.json';
import second from '../../../../tests/fixtures/practice/tries-2.json';
import released from '../../../../tests/fixtures/practice/due-days-ebe81b4.json';
import { Edit } from '$lib/platform/vault/records';
import { addDays, daysBetween } from '$lib/platform/time/calendar';
import { planFor } from './plan';
import { dueDay } from './schedule';
import { FSRS_SETTINGS } from './schedule-settings';
import { RATINGS, TRIES } from '$lib/core/people/tries';
import { weekSoFar } from './week';

const on = (day, rating = 'knew') => ({ at: 0, day, from: 'cues', rating });
const anyDay = fc.nat(400).map((count) => addDays('2026-01-01', count));
// The days come in any order, as they do when the clock is changed.
const anyLog = fc.array(
  fc.tuple(anyDay, fc.constantFrom(...RATINGS)).map((args) => on(...args)),
  { maxLength: 60, size: 'max' },
);

afterEach(() => vi.unstubAllEnvs());

it.each([stored, second])('reads version $version', (log) =>
  expect(fromVersioned(TRIES, log)).toEqual(log.value),
);

it('gives tries stored by ebe81b4 the due dates that it gave them', () => {
  const dueDays = released.map(({ log }) => dueDay(fromVersioned(TRIES, log)));
  expect(dueDays).toEqual(released.map(({ due }) => due));
});

it('brings a miss back the next day, and a better rating no sooner than a worse one', () => {
  fc.assert(
    fc.property(anyLog, anyDay, (log, day) => {
      const waits = RATINGS.map((rating) => daysBetween(day, dueDay([...log, on(day, rating)])));
      expect(waits[0]).toBe(1);
      expect(waits).toEqual(waits.toSorted((a, b) => a - b));
      expect(waits[2]).toBeLessThanOrEqual(FSRS_SETTINGS.maximum_interval);
    }),
    { seed: 1 },
  );
});

it('gives the same date after a restore in another time zone', () => {
  fc.assert(
    fc.property(anyLog, (log) => {
      vi.stubEnv('TZ', 'Asia/Kolkata');
      const [due, saved] = [dueDay(log), JSON.stringify(toVersioned(TRIES, log))];
      vi.stubEnv('TZ', 'America/Los_Angeles');
      expect(dueDay(fromVersioned(TRIES, JSON.parse(saved)))).toBe(due);
    }),
    { seed: 1 },
  );
});

it('replays 20,000 tries, and cramming in one day moves nothing', () => {
  const log = Array.from({ length: 20_000 }, (_, index) => on(addDays('2026-01-01', index)));
  expect(daysBetween(log.at(-1).day, dueDay(log))).toBe(FSRS_SETTINGS.maximum_interval);
  expect(dueDay([log[0], log[0], log[0]])).toBe(dueDay([log[0]]));
});

it.each([
  ['Asia/Kolkata', '2026-03-03T05:00+05:30', '2026-03-03T06:00+05:30', 1],
  ['Asia/Kolkata', '2026-03-03T23:50+05:30', '2026-03-04T00:10+05:30', 2],
  ['Asia/Kolkata', '2026-03-04T09:00+05:30', '2026-03-03T09:05+05:30', 2],
  ['Europe/London', '2026-10-25T00:10+01:00', '2026-10-25T23:50+00:00', 1],
  ['Europe/London', '2026-03-28T23:50+00:00', '2026-03-29T23:10+01:00', 2],
])('in %s, %s and %s are %i local days', (zone, first, second, count) => {
  vi.stubEnv('TZ', zone);
  const tries = [first, second].map((time) => on(dayOf(new Date(time))));
  const today = tries[1].day;
  expect(weekSoFar([{ tries }], today).days.filter((day) => day.practised)).toHaveLength(count);
  expect(daysBetween(today, dueDay(tries))).toBeGreaterThan(0);
});

it('sorts cards into those that are due, new and to come', () => {
  const records = new Edit();
  records.put(TRIES, [on('2026-03-02')], 'known');
  records.put(TRIES, [on('2026-03-02', 'missed')], 'missed');
  const [known, missed, unmet] = ['known', 'missed', 'new'].map((id) => ({ id, from: 'cues' }));
  expect(planFor([known, missed, unmet], records, '2026-03-02')).toEqual({
    due: [],
    unmet: [unmet],
    later: [known, missed],
    nextDay: '2026-03-03',
  });
  expect(planFor([known, missed], records, '2026-03-03').due).toEqual([missed]);
});
