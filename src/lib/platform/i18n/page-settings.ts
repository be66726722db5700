/**
 * The language that the user picked, and the few settings that a page needs with no vault. They are
 * in localStorage, where static/first-paint.js finds them before the first paint. None of them says
 * anything about a person.
 */
import type { Locale } from '$lib/paraglide/runtime';

export const PAGE_SETTINGS_KEY = 'halo-look';

export interface PageSettings {
  language?: Locale;
  /** The language in which the app was last used. With none picked, answers and cards open in it. */
  usedIn?: Locale;
  dataSaver?: boolean;
  volume?: number;
  speed?: number;
}

// A browser that blocks site data throws even on a read. Public pages must still work there.
export function savedPageSettings(): PageSettings {
  try {
    return JSON.parse(localStorage.getItem(PAGE_SETTINGS_KEY) ?? '{}') as PageSettings;
  } catch {
    return {};
  }
}

export function savePageSettings(change: PageSettings): void {
  try {
    localStorage.setItem(PAGE_SETTINGS_KEY, JSON.stringify({ ...savedPageSettings(), ...change }));
    dispatchEvent(new Event(PAGE_SETTINGS_KEY));
  } catch (error) {
    console.error(error);
  }
}
