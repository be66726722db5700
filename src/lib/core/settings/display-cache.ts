import { savePageSettings } from '$lib/platform/i18n/page-settings';
import type { Settings } from './schema';

/**
 * Copies to localStorage the settings that pages need before the vault is open, or without it. Call
 * it only after the user has said "I understand".
 */
export function cacheDisplay(settings: Settings): void {
  const { theme, biggerText, higherContrast, pictureMenus, simpleMode, dataSaver, volume, speed } =
    settings;
  const display = {
    theme,
    biggerText,
    higherContrast,
    pictureMenus,
    simpleMode,
    dataSaver,
    volume,
    speed,
  };
  savePageSettings(display);
}
