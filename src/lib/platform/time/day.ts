import * as v from 'valibot';

/** A date on the phone's own calendar, as `2026-03-31`. Days sort as text. */
export type Day = string;
export const DaySchema = v.pipe(v.string(), v.isoDate());

export const DAY_MS = 86_400_000;

export function dayOf(time: Date | number = Date.now()): Day {
  const date = new Date(time);
  const twoDigits = (part: number): string => String(part).padStart(2, '0');
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

/** Local midnight at the start of the day. */
export function startOf(day: Day): Date {
  return new Date(`${day}T00:00`);
}

export function isAYearOld(day: Day, today: Day = dayOf()): boolean {
  return today >= `${Number(day.slice(0, 4)) + 1}${day.slice(4)}`;
}

/** How many whole months have passed since a day. */
export function monthsSince(day: Day, today: Day = dayOf()): number {
  const [then, now] = [startOf(day), startOf(today)];
  const months = (now.getFullYear() - then.getFullYear()) * 12 + now.getMonth() - then.getMonth();
  return now.getDate() < then.getDate() ? months - 1 : months;
}
