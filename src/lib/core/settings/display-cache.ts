import { savePageSettings } from '$lib/platform/i18n/page-settings';
import type { Settings } from './schema';

const CACHED = [
  'theme',
  'biggerText',
  'higherContrast',
  'pictureMenus',
  'simpleMode',
  'dataSaver',
  'voices',
  'volume',
  'speed',
] as const satisfies (keyof Settings)[];

/**
 * Copies to localStorage the settings that pages need before the vault is open, or without it. Call
 * it only after the user has said "I understand".
 */
export function cacheDisplay(settings: Settings): void {
  savePageSettings(Object.fromEntries(CACHED.map((name) => [name, settings[name]])));
}
