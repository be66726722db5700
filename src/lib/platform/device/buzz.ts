const SHORT = 90;
const LONG = 450;
const GAP = 130;

/**
 * The vibration patterns, as milliseconds on, off, on and so forth. Each must be told from the
 * others through a coat pocket.
 */
export const BUZZ_PATTERNS = {
  known: [90, 110, 90],
  today: [90, 110, 90, 110, 90],
  'could-be': [600],
  'camera-stopped': [400, 150, 400, 150, 400, 150, 400],
  'earbud-lost': [400, 150, 400],
  'short-long': [SHORT, GAP, LONG],
  'long-short': [LONG, GAP, SHORT],
  'short-long-short': [SHORT, GAP, LONG, GAP, SHORT],
  'long-short-long': [LONG, GAP, SHORT, GAP, LONG],
} as const;
export type BuzzCode = keyof typeof BUZZ_PATTERNS;

/** The patterns that one person can have to themselves. More would be hard to tell apart. */
export const OWN_BUZZES = [
  'short-long',
  'long-short',
  'short-long-short',
  'long-short-long',
] as const satisfies BuzzCode[];
export type OwnBuzz = (typeof OWN_BUZZES)[number];

/** Whether the browser can vibrate the phone. iPhones can't. */
export const canVibrate = (): boolean => typeof navigator.vibrate === 'function';

/**
 * Vibrates a pattern. Returns false where the phone refuses: before any tap, and while the page is
 * hidden. Silent mode can't be detected.
 */
export function buzz(code: BuzzCode): boolean {
  return canVibrate() && !document.hidden && navigator.vibrate([...BUZZ_PATTERNS[code]]);
}
