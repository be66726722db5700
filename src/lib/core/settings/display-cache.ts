/**
 * The few settings that a page needs before the vault is open. They are copied to localStorage,
 * where static/look.js finds them before the first paint. None of them says anything of anybody.
 */
import type { Locale } from '$lib/paraglide/runtime';
import type { Settings } from './schema';

export const DISPLAY_KEY = 'halo-look';

const DISPLAY_SETTINGS = [
  'theme',
  'biggerText',
  'higherContrast',
  'pictureMenus',
  'simpleMode',
  'dataSaver',
] as const;

export type DisplaySettings = Pick<Settings, (typeof DISPLAY_SETTINGS)[number]> & {
  language: Locale;
};

export function cachedDisplay(): DisplaySettings | null {
  try {
    return JSON.parse(localStorage.getItem(DISPLAY_KEY) ?? 'null') as DisplaySettings | null;
  } catch {
    // A browser that blocks site data throws even on a read. Public pages must still work there.
    return null;
  }
}

/** Only for once the user has said "I understand". */
export function cacheDisplay(settings: Omit<DisplaySettings, 'language'>, language: Locale): void {
  const display = Object.fromEntries(DISPLAY_SETTINGS.map((name) => [name, settings[name]]));
  localStorage.setItem(DISPLAY_KEY, JSON.stringify({ ...display, language }));
  dispatchEvent(new Event(DISPLAY_KEY));
}

/** Does nothing while storing isn't allowed. */
export function rememberLanguage(language: Locale): void {
  const display = cachedDisplay();
  if (display) cacheDisplay(display, language);
}
