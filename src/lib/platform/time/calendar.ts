/**
 * Arithmetic on days. It runs in UTC, where daylight saving never makes a day shorter or longer.
 */
import { DAY_MS, type Day } from './day';

export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

export function addDays(day: Day, count: number): Day {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

/** The days of the week that holds `day`, from Monday to Sunday. */
export function weekOf(day: Day): Day[] {
  const sinceMonday = (new Date(day).getUTCDay() + 6) % 7;
  return Array.from({ length: 7 }, (_, index) => addDays(day, index - sinceMonday));
}
