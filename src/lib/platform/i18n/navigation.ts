import { browser } from '$app/environment';
import { goto } from '$app/navigation';
import { page } from '$app/state';
import type { Locale } from '$lib/paraglide/runtime';
import { savePageSettings } from './page-settings';
import { pathTo, splitPath, type Route } from './paths';

export function currentRoute(): Route {
  return splitPath(page.url.pathname).route;
}

/** What follows the `#`. Prerendered pages have none. */
export function currentFragment(): string {
  return browser ? page.url.hash.slice(1) : '';
}

interface GoOptions extends NonNullable<Parameters<typeof goto>[1]> {
  /** The language to arrive in, if not the current one. */
  locale?: Locale;
}

/** The navigation that `go()` has under way, if it replaces the current entry of the history. */
let replacement: URL | undefined;

/**
 * Navigates to a route. Use it in place of `goto()`: Back arrows count the history's entries, and
 * SvelteKit doesn't report whether a navigation added one.
 */
export async function go(route: Route, { locale, ...options }: GoOptions = {}): Promise<void> {
  const url = new URL(pathTo(route, locale), location.href);
  replacement = options.replaceState ? url : undefined;
  await goto(url.href, options);
  if (replacement === url) replacement = undefined;
}

/** Whether `go()` is replacing the current entry of the history with this address. */
export function isReplacingWith(address: string | undefined): boolean {
  return !!replacement && replacement.href === address;
}

/** Switches to the language that the user chose, and remembers it. */
export function chooseLanguage(language: Locale): Promise<void> {
  savePageSettings({ language });
  return switchLanguage(language);
}

/** Switches language while staying on the same screen, with its focus and its half-filled forms. */
export function switchLanguage(locale: Locale): Promise<void> {
  return go(`${currentRoute()}${page.url.hash}`, {
    locale,
    replaceState: true,
    keepFocus: true,
    noScroll: true,
  });
}
