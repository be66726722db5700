import { canVibrate } from '$lib/device/buzz';
import { earbud } from '$lib/earbud/earbud.svelte';
import { settings } from '$lib/settings/settings';
import { now } from '$lib/time/clock';
import type { Moment } from './policy';
import { isQuietAt } from './quiet-hours';

export function presentMoment(inPocket: boolean): Moment {
  return {
    ...settings,
    earbudChecked: earbud.checked,
    quiet: isQuietAt(now(), settings),
    canVibrate: canVibrate(),
    inPocket,
  };
}
