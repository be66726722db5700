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

/** Navigates within the current language. */
export function go(route: Route, options?: { replaceState: boolean }): Promise<void> {
  return goto(pathTo(route), options);
}

/** Switches to the language that the user chose, and remembers it. */
export function chooseLanguage(language: Locale): Promise<void> {
  savePageSettings({ language });
  return switchLanguage(language);
}

/** Switches language while staying on the same screen, with its focus and its half-filled forms. */
export function switchLanguage(locale: Locale): Promise<void> {
  return goto(pathTo(currentRoute(), locale) + page.url.hash, {
    replaceState: true,
    keepFocus: true,
    noScroll: true,
  });
}
