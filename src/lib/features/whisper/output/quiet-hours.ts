import type { Settings } from '$lib/core/settings/schema';

/**
 * Whether a time is within the quiet hours, by the phone's own clock. The hours may run across
 * midnight.
 */
export function isQuietAt(
  time: number,
  { quietHours, quietFrom, quietUntil }: Pick<Settings, 'quietHours' | 'quietFrom' | 'quietUntil'>,
): boolean {
  if (!quietHours) return false;
  const clock = new Date(time).toTimeString().slice(0, 5);
  const begun = clock >= quietFrom;
  const notEnded = clock < quietUntil;
  return quietFrom < quietUntil ? begun && notEnded : begun || notEnded;
}
