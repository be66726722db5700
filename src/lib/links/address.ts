import { page } from '$app/state';
import { pathTo, type Route } from '$lib/i18n/paths';
import type { Locale } from '$lib/paraglide/runtime';

/** A route as another phone can open it: by default, in the language on screen. */
export function addressOf(route: Route, locale?: Locale): string {
  return page.url.origin + pathTo(route, locale);
}
