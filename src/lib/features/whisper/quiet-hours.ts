import type { Settings } from '$lib/core/settings/schema';

/** By the phone's own clock. The hours may run across midnight. */
export function isQuietAt(
  time: number,
  { quietHours, quietFrom, quietUntil }: Pick<Settings, 'quietHours' | 'quietFrom' | 'quietUntil'>,
): boolean {
  if (!quietHours) return false;
  const clock = new Date(time).toTimeString().slice(0, 5);
  const [begun, notEnded] = [clock >= quietFrom, clock < quietUntil];
  return quietFrom < quietUntil ? begun && notEnded : begun || notEnded;
}
