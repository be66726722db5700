/**
 * The language that the user picked, and the few settings that a page needs with no vault. They are
 * in localStorage, where static/look.js finds them before the first paint. None of them says
 * anything about a person.
 */
import type { Locale } from '$lib/paraglide/runtime';

export const LOOK_KEY = 'halo-look';

export interface Look {
  language?: Locale;
  dataSaver?: boolean;
  volume?: number;
  speed?: number;
}

// A browser that blocks site data throws even on a read. Public pages must still work there.
export function savedLook(): Look {
  try {
    return JSON.parse(localStorage.getItem(LOOK_KEY) ?? '{}') as Look;
  } catch {
    return {};
  }
}

export function saveLook(change: Look): void {
  try {
    localStorage.setItem(LOOK_KEY, JSON.stringify({ ...savedLook(), ...change }));
    dispatchEvent(new Event(LOOK_KEY));
  } catch (error) {
    console.error(error);
  }
}
