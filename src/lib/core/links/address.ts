import { page } from '$app/state';
import type { Locale } from '$lib/paraglide/runtime';
import { pathTo, type Route } from '$lib/platform/i18n/paths';

/** A route as another phone can open it: by default, in the language on screen. */
export function addressOf(route: Route, locale?: Locale): string {
  return page.url.origin + pathTo(route, locale);
}
