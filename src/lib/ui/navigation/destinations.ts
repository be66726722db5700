/**
 * Everywhere that the user can go. The tab bar, the Settings menu and "What can Halo do?" are built
 * from this.
 */
import Accessibility from '@lucide/svelte/icons/accessibility';
import Archive from '@lucide/svelte/icons/archive';
import Armchair from '@lucide/svelte/icons/armchair';
import Calendar from '@lucide/svelte/icons/calendar';
import Circle from '@lucide/svelte/icons/circle';
import Cloud from '@lucide/svelte/icons/cloud';
import Compass from '@lucide/svelte/icons/compass';
import Database from '@lucide/svelte/icons/database';
import Download from '@lucide/svelte/icons/download';
import Ear from '@lucide/svelte/icons/ear';
import FlaskConical from '@lucide/svelte/icons/flask-conical';
import Glasses from '@lucide/svelte/icons/glasses';
import HandHeart from '@lucide/svelte/icons/hand-heart';
import Images from '@lucide/svelte/icons/images';
import LifeBuoy from '@lucide/svelte/icons/life-buoy';
import ListPlus from '@lucide/svelte/icons/list-plus';
import Lock from '@lucide/svelte/icons/lock';
import NotebookPen from '@lucide/svelte/icons/notebook-pen';
import Play from '@lucide/svelte/icons/play';
import Presentation from '@lucide/svelte/icons/presentation';
import Repeat from '@lucide/svelte/icons/repeat-2';
import ScanFace from '@lucide/svelte/icons/scan-face';
import Settings from '@lucide/svelte/icons/settings';
import ShieldCheck from '@lucide/svelte/icons/shield-check';
import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
import Speech from '@lucide/svelte/icons/speech';
import SunMoon from '@lucide/svelte/icons/sun-moon';
import Users from '@lucide/svelte/icons/users';
import { m } from '$lib/paraglide/messages';
import type { Route } from '$lib/platform/i18n/paths';
import type { Icon } from '../icon';

export interface Destination {
  route: Route;
  label: () => string;
  about: () => string;
  icon: Icon;
  /** Left out of Settings in simple mode. */
  extra?: true;
}

export const TABS: readonly Destination[] = [
  { route: '/app/', label: m.tab_people, about: m.about_people, icon: Users },
  { route: '/app/today/', label: m.tab_today, about: m.about_today, icon: Calendar },
  { route: '/app/whisper/', label: m.tab_whisper, about: m.about_whisper, icon: Circle },
  { route: '/app/practice/', label: m.tab_practice, about: m.about_practice, icon: Repeat },
  { route: '/app/settings/', label: m.tab_settings, about: m.about_settings, icon: Settings },
];

/** People or Today has a button for each. */
export const TOOLS: readonly Destination[] = [
  { route: '/app/list/', label: m.list_title, about: m.about_list, icon: ListPlus },
  { route: '/app/describe/', label: m.describe_title, about: m.about_describe, icon: Glasses },
  { route: '/app/seats/', label: m.seats_title, about: m.about_seats, icon: Armchair },
  { route: '/app/photo/', label: m.group_photo_title, about: m.about_photo, icon: Images },
];

export const PREFERENCES: readonly Destination[] = [
  {
    route: '/app/settings/adapt/',
    label: m.adapt_title,
    about: m.about_adapt,
    icon: Accessibility,
  },
  { route: '/app/settings/output/', label: m.output_title, about: m.about_output, icon: Ear },
  {
    route: '/app/settings/voice/',
    label: m.voice_title,
    about: m.about_voice,
    icon: Speech,
  },
  {
    route: '/app/settings/recognition/',
    label: m.recognition_title,
    about: m.about_recognition,
    icon: ScanFace,
    extra: true,
  },
  {
    route: '/app/settings/display/',
    label: m.display_title,
    about: m.about_display,
    icon: SunMoon,
  },
  {
    route: '/app/settings/notes/',
    label: m.notes_title,
    about: m.about_notes,
    icon: NotebookPen,
    extra: true,
  },
];

export const SAFEKEEPING: readonly Destination[] = [
  { route: '/app/backups/', label: m.backups_title, about: m.about_backups, icon: Archive },
  { route: '/app/data/', label: m.data_title, about: m.about_data, icon: Database },
  { route: '/app/settings/lock/', label: m.lock_title, about: m.about_lock, icon: Lock },
  { route: '/app/privacy/', label: m.privacy, about: m.about_privacy, icon: ShieldCheck },

  {
    route: '/app/settings/offline/',
    label: m.offline_title,
    about: m.about_offline,
    icon: Download,
    extra: true,
  },
];

export const GUIDE: Destination = {
  route: '/app/guide/',
  label: m.guide_title,
  about: m.about_guide,
  icon: Compass,
};

export const SUPPORT: readonly Destination[] = [
  GUIDE,
  { route: '/try/', label: m.minute_title, about: m.about_minute, icon: Play, extra: true },
  { route: '/app/show/', label: m.show_this, about: m.about_show, icon: Presentation },
  {
    route: '/app/settings/helper/',
    label: m.helper_setting_title,
    about: m.about_helper,
    icon: HandHeart,
    extra: true,
  },
  { route: '/app/help/', label: m.help, about: m.about_help, icon: LifeBuoy },
  {
    route: '/app/settings/advanced/',
    label: m.advanced,
    about: m.about_advanced,
    icon: SlidersHorizontal,
    extra: true,
  },
];

export const ADVANCED: readonly Destination[] = [
  {
    route: '/app/settings/enhanced/',
    label: m.enhanced_mode,
    about: m.about_enhanced,
    icon: Cloud,
  },
  { route: '/lab/', label: m.lab_title, about: m.about_lab, icon: FlaskConical },
];
