/** Milliseconds on, off, on… Each must be told from the others through a coat pocket. */
export const BUZZ_PATTERNS = {
  known: [90, 110, 90],
  today: [90, 110, 90, 110, 90],
  'could-be': [600],
  'camera-stopped': [400, 150, 400, 150, 400, 150, 400],
} as const;
export type BuzzCode = keyof typeof BUZZ_PATTERNS;

/** iPhones can't. */
export const canVibrate = (): boolean => typeof navigator.vibrate === 'function';

/** False where the phone refuses: before any tap, and while the page is hidden. Silent mode can't be told. */
export function buzz(code: BuzzCode): boolean {
  return canVibrate() && !document.hidden && navigator.vibrate([...BUZZ_PATTERNS[code]]);
}
