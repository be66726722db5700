import { earbud } from '$lib/core/settings/earbud/earbud.svelte';
import { settings } from '$lib/core/settings/settings';
import { canVibrate } from '$lib/platform/device/buzz';
import { now } from '$lib/platform/time/clock';
import type { OutputContext } from './policy';
import { isQuietAt } from './quiet-hours';

export function currentOutputContext(inPocket: boolean): OutputContext {
  return {
    ...settings,
    earbudChecked: earbud.checked,
    quiet: isQuietAt(now(), settings),
    canVibrate: canVibrate(),
    inPocket,
  };
}
