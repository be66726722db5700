/** Tells which kind of phone this is, for the few browser faults that no feature test can find. */

export const isAndroid = (): boolean => navigator.userAgent.includes('Android');

/** An iPad calls itself a Macintosh, but no Mac has a touch screen. */
export const isIos = (): boolean =>
  /iPhone|iPad/.test(navigator.userAgent) ||
  (navigator.userAgent.includes('Macintosh') && navigator.maxTouchPoints > 1);
