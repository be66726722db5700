import LargeText from '@lucide/svelte/icons/a-large-small';
import Captions from '@lucide/svelte/icons/captions';
import Feather from '@lucide/svelte/icons/feather';
import Gauge from '@lucide/svelte/icons/gauge';
import Grip from '@lucide/svelte/icons/grip-vertical';
import LayoutGrid from '@lucide/svelte/icons/layout-grid';
import Turtle from '@lucide/svelte/icons/turtle';
import { m } from '$lib/paraglide/messages';
import type { Icon } from '$lib/ui/icon';
import { SLOW_SPEECH, type Settings } from './schema';

/**
 * One answer to "How can Halo help you better?". It keeps nothing but the settings that it sets.
 */
interface Adaptation {
  icon: Icon;
  label: () => string;
  hint: () => string;
  isOn: (settings: Settings) => boolean;
  change: (on: boolean, settings: Settings) => Partial<Settings>;
}

function flag(
  name: 'biggerText' | 'pictureMenus' | 'simpleMode' | 'dataSaver' | 'braille',
): Pick<Adaptation, 'isOn' | 'change'> {
  return { isOn: (settings) => settings[name], change: (on) => ({ [name]: on }) };
}

export const ADAPTATIONS: readonly Adaptation[] = [
  { icon: LargeText, label: m.adapt_large, hint: m.adapt_large_hint, ...flag('biggerText') },
  {
    icon: Turtle,
    label: m.adapt_slow,
    hint: m.adapt_slow_hint,
    isOn: ({ speed }) => speed <= SLOW_SPEECH,
    change: (on, { usualSpeed }) => ({ speed: on ? SLOW_SPEECH : usualSpeed }),
  },
  {
    icon: Captions,
    label: m.adapt_captions,
    hint: m.adapt_captions_hint,
    isOn: ({ output }) => output === 'buzz',
    change: (on, { usualOutput }) => ({ output: on ? 'buzz' : usualOutput }),
  },
  {
    icon: LayoutGrid,
    label: m.adapt_pictures,
    hint: m.adapt_pictures_hint,
    ...flag('pictureMenus'),
  },
  { icon: Grip, label: m.adapt_braille, hint: m.adapt_braille_hint, ...flag('braille') },
  { icon: Feather, label: m.adapt_simple, hint: m.adapt_simple_hint, ...flag('simpleMode') },
  { icon: Gauge, label: m.adapt_data, hint: m.adapt_data_hint, ...flag('dataSaver') },
];
