/**
 * Formats a size in megabytes. It is kept apart from format.ts, whose dates would bring the schema
 * library to the landing page.
 */
import { getLocale } from '$lib/paraglide/runtime';
import { REGIONAL_TAGS } from './languages';

export function formatMegabytes(bytes: number): string {
  return (bytes / 1e6).toLocaleString(REGIONAL_TAGS[getLocale()], {
    style: 'unit',
    unit: 'megabyte',
    maximumFractionDigits: 1,
  });
}
