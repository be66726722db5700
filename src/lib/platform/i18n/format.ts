import { getLocale } from '$lib/paraglide/runtime';
import { dayOf, startOf, type Day } from '$lib/platform/time/day';
import { REGIONAL_TAGS } from './languages';

const tag = (): string => REGIONAL_TAGS[getLocale()];

export function formatDay(day: Day): string {
  return startOf(day).toLocaleDateString(tag(), { dateStyle: 'long' });
}

export function formatTime(time: number): string {
  return new Date(time).toLocaleTimeString(tag(), { timeStyle: 'short' });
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

export function formatMegabytes(bytes: number): string {
  return (bytes / 1e6).toLocaleString(tag(), {
    style: 'unit',
    unit: 'megabyte',
    maximumFractionDigits: 1,
  });
}
