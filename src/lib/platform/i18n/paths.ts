import { base } from '$app/paths';
import { baseLocale, getLocale, locales, type Locale } from '$lib/paraglide/runtime';

/** A path with neither base path nor language, such as `/app/add/`. It may end in a fragment. */
export type Route = `/${string}`;

export function pathTo(route: Route, locale: Locale = getLocale()): string {
  return base + (locale === baseLocale ? '' : `/${locale}`) + route;
}

export function splitPath(pathname: string): { locale: Locale; route: Route } {
  const [first, ...rest] = pathname.slice(base.length + 1).split('/');
  const locale = locales.find((candidate) => candidate === first && candidate !== baseLocale);
  return locale
    ? { locale, route: `/${rest.join('/')}` }
    : { locale: baseLocale, route: `/${[first, ...rest].join('/')}` };
}
