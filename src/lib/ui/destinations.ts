import type { Route } from '$lib/i18n/paths';
import { m } from '$lib/paraglide/messages';
import Circle from '@lucide/svelte/icons/circle';
import Settings from '@lucide/svelte/icons/settings';
import Users from '@lucide/svelte/icons/users';
import type { Icon } from './icon';

export interface Destination {
  route: Route;
  label: () => string;
  icon: Icon;
}

export const TABS: readonly Destination[] = [
  { route: '/app/', label: m.tab_people, icon: Users },
  { route: '/app/whisper/', label: m.tab_whisper, icon: Circle },
  { route: '/app/settings/', label: m.tab_settings, icon: Settings },
];
