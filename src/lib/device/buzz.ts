/** Milliseconds on, off, on… */
export const BUZZ_PATTERNS = { known: [90, 110, 90] } as const;
export type BuzzCode = keyof typeof BUZZ_PATTERNS;

export function buzz(code: BuzzCode): void {
  // iPhones have no vibration.
  navigator.vibrate?.([...BUZZ_PATTERNS[code]]);
}
