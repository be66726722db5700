/** Everywhere that the user can go. The tab bar and the Settings menu are built from this. */
import type { Route } from '$lib/i18n/paths';
import { m } from '$lib/paraglide/messages';
import Archive from '@lucide/svelte/icons/archive';
import Calendar from '@lucide/svelte/icons/calendar';
import Circle from '@lucide/svelte/icons/circle';
import Cloud from '@lucide/svelte/icons/cloud';
import Database from '@lucide/svelte/icons/database';
import Download from '@lucide/svelte/icons/download';
import Ear from '@lucide/svelte/icons/ear';
import HandHeart from '@lucide/svelte/icons/hand-heart';
import LifeBuoy from '@lucide/svelte/icons/life-buoy';
import Lock from '@lucide/svelte/icons/lock';
import Presentation from '@lucide/svelte/icons/presentation';
import Repeat from '@lucide/svelte/icons/repeat-2';
import ScanFace from '@lucide/svelte/icons/scan-face';
import Settings from '@lucide/svelte/icons/settings';
import ShieldCheck from '@lucide/svelte/icons/shield-check';
import Speech from '@lucide/svelte/icons/speech';
import SunMoon from '@lucide/svelte/icons/sun-moon';
import Users from '@lucide/svelte/icons/users';
import type { Icon } from './icon';

export interface Destination {
  route: Route;
  label: () => string;
  about: () => string;
  icon: Icon;
}

export const TABS: readonly Destination[] = [
  { route: '/app/', label: m.tab_people, about: m.about_people, icon: Users },
  { route: '/app/today/', label: m.tab_today, about: m.about_today, icon: Calendar },
  { route: '/app/whisper/', label: m.tab_whisper, about: m.about_whisper, icon: Circle },
  { route: '/app/practice/', label: m.tab_practice, about: m.about_practice, icon: Repeat },
  { route: '/app/settings/', label: m.tab_settings, about: m.about_settings, icon: Settings },
];

export const PREFERENCES: readonly Destination[] = [
  { route: '/app/settings/output/', label: m.output_title, about: m.about_output, icon: Ear },
  { route: '/app/settings/voice/', label: m.voice_title, about: m.about_voice, icon: Speech },
  {
    route: '/app/settings/recognition/',
    label: m.recognition_title,
    about: m.about_recognition,
    icon: ScanFace,
  },
  {
    route: '/app/settings/display/',
    label: m.display_title,
    about: m.about_display,
    icon: SunMoon,
  },
];

export const SAFEKEEPING: readonly Destination[] = [
  { route: '/app/backups/', label: m.menu_backups, about: m.about_backups, icon: Archive },
  { route: '/app/data/', label: m.menu_data, about: m.about_data, icon: Database },
  { route: '/app/settings/lock/', label: m.lock_title, about: m.about_lock, icon: Lock },
  { route: '/app/privacy/', label: m.menu_privacy, about: m.about_privacy, icon: ShieldCheck },
  {
    route: '/app/settings/enhanced/',
    label: m.menu_enhanced,
    about: m.about_enhanced,
    icon: Cloud,
  },
  {
    route: '/app/settings/offline/',
    label: m.offline_title,
    about: m.about_offline,
    icon: Download,
  },
];

export const SUPPORT: readonly Destination[] = [
  { route: '/app/show/', label: m.show_this, about: m.about_show, icon: Presentation },
  {
    route: '/app/settings/helper/',
    label: m.helper_setting_title,
    about: m.about_helper,
    icon: HandHeart,
  },
  { route: '/app/help/', label: m.help, about: m.about_help, icon: LifeBuoy },
];
