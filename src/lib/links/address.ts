import { page } from '$app/state';
import { currentFragment, currentRoute } from '$lib/i18n/navigation';
import { pathTo, type Route } from '$lib/i18n/paths';
import type { Locale } from '$lib/paraglide/runtime';
import { readLink, type Reading } from './codec';
import type { Kind } from './payloads';

/** A route as another phone can open it: by default, in the language on screen. */
export function addressOf(route: Route, locale?: Locale): string {
  return page.url.origin + pathTo(route, locale);
}

export function readOpenedLink<K extends Kind>(kind: K): Reading<K> {
  return readLink(`${currentRoute()}#${currentFragment()}`, [kind]);
}
