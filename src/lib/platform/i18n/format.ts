import { getLocale } from '$lib/paraglide/runtime';
import { dayOf, startOf, type Day } from '$lib/platform/time/day';
import { REGIONAL_TAGS } from './languages';

const tag = (): string => REGIONAL_TAGS[getLocale()];

export function formatDay(day: Day): string {
  return startOf(day).toLocaleDateString(tag(), { dateStyle: 'long' });
}

/** The month of a day, with its year unless that is this year. */
export function formatMonth(day: Day): string {
  const isThisYear = day.slice(0, 4) === dayOf().slice(0, 4);
  const year = isThisYear ? undefined : 'numeric';
  return startOf(day).toLocaleDateString(tag(), { month: 'long', year });
}

/** How long ago something was, as "8 months ago" or "3 years ago". */
export function formatMonthsAgo(months: number): string {
  const format = new Intl.RelativeTimeFormat(tag());
  return months < 12
    ? format.format(-months, 'month')
    : format.format(-Math.floor(months / 12), 'year');
}

export function formatTime(time: number): string {
  if (getLocale() === 'en') return new Date(time).toLocaleTimeString(tag(), { timeStyle: 'short' });
  // Hindi and Gujarati name the time of day in words, since their usual form ends in the Latin
  // letters "am" or "pm". The word is said before the hour, though Intl puts Gujarati's after it.
  const inWords = { hour: 'numeric', minute: '2-digit', dayPeriod: 'short', hour12: true } as const;
  const parts = new Intl.DateTimeFormat(tag(), inWords).formatToParts(time);
  const { dayPeriod, hour, minute } = Object.fromEntries(
    parts.map(({ type, value }) => [type, value]),
  );
  return `${dayPeriod} ${hour}:${minute}`;
}

export function formatMoment(time: number): string {
  return `${formatDay(dayOf(time))}, ${formatTime(time)}`;
}

export function formatShare(share: number): string {
  return share.toLocaleString(tag(), { style: 'percent' });
}

export function formatList(items: readonly string[]): string {
  return new Intl.ListFormat(tag()).format(items);
}
