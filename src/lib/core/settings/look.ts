/**
 * The few settings that a page needs before the vault is open. They are copied to localStorage,
 * where static/look.js finds them before the first paint. None of them says anything of anybody.
 */
import type { Locale } from '$lib/paraglide/runtime';
import type { Settings } from './schema';

export const LOOK_KEY = 'halo-look';

const LOOK_SETTINGS = [
  'theme',
  'biggerText',
  'higherContrast',
  'pictureMenus',
  'simpleMode',
  'dataSaver',
] as const;

export type Look = Pick<Settings, (typeof LOOK_SETTINGS)[number]> & { language: Locale };

export function rememberedLook(): Look | null {
  try {
    return JSON.parse(localStorage.getItem(LOOK_KEY) ?? 'null') as Look | null;
  } catch {
    // A browser that blocks site data throws even on a read. Public pages must still work there.
    return null;
  }
}

/** Only for once the user has said "I understand". */
export function rememberLook(settings: Omit<Look, 'language'>, language: Locale): void {
  const look = Object.fromEntries(LOOK_SETTINGS.map((name) => [name, settings[name]]));
  localStorage.setItem(LOOK_KEY, JSON.stringify({ ...look, language }));
  dispatchEvent(new Event(LOOK_KEY));
}

/** Does nothing while storing isn't allowed. */
export function rememberLanguage(language: Locale): void {
  const look = rememberedLook();
  if (look) rememberLook(look, language);
}
