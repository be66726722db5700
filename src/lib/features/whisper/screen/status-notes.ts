/** Whatever explains why Halo may stay silent, the most pressing first. */
import CalendarCheck from '@lucide/svelte/icons/calendar-check';
import Camera from '@lucide/svelte/icons/camera';
import Captions from '@lucide/svelte/icons/captions';
import Ear from '@lucide/svelte/icons/ear';
import Moon from '@lucide/svelte/icons/moon';
import Play from '@lucide/svelte/icons/play';
import Pointer from '@lucide/svelte/icons/pointer';
import Speech from '@lucide/svelte/icons/speech';
import Turtle from '@lucide/svelte/icons/turtle';
import { faceReadiness } from '$lib/core/people/faces/face-readiness.svelte';
import type { Person, PersonId } from '$lib/core/people/person';
import { saveSettings } from '$lib/core/settings/settings';
import { m } from '$lib/paraglide/messages';
import { hasBeenTapped } from '$lib/platform/device/first-tap';
import { voiceConfig } from '$lib/platform/device/sound/voice-config';
import { voiceTrouble } from '$lib/platform/device/sound/voices';
import { formatList } from '$lib/platform/i18n/format';
import { languageOf } from '$lib/platform/i18n/languages';
import type { Route } from '$lib/platform/i18n/paths';
import type { Icon } from '$lib/ui/icon';
import { canReachUser, isMuted, type OutputContext } from '../output/policy';

export interface StatusNote {
  icon: Icon;
  text: string;
  /** The people whom the text names. */
  about?: PersonId[];
  /** What a tap on the note does, or where it leads. */
  onclick?: () => void;
  to?: Route;
}

export interface Circumstances {
  context: OutputContext;
  people: readonly Person[];
  isEventMode: boolean;
  isTooSlowForGroups: boolean;
  lacksVoice: boolean;
  /** Asks the earbud check again. It is given only while a check is wanted and was declined. */
  askEarbudAgain?: () => void;
}

/** The notes on what keeps a sound or buzz from the user. */
function outputNotes({ context, lacksVoice, askEarbudAgain }: Circumstances): StatusNote[] {
  const resume = (): void => void saveSettings({ paused: false });
  const isOutOfReach = hasBeenTapped() && !canReachUser(context) && !isMuted(context);
  const notes: (StatusNote | false | undefined)[] = [
    context.paused && { icon: Play, text: m.paused_resume(), onclick: resume },
    // Any tap will do, so this one does nothing more.
    !hasBeenTapped() && { icon: Pointer, text: m.tap_once(), onclick: () => undefined },
    context.quiet && { icon: Moon, text: m.quiet_hours() },
    askEarbudAgain && { icon: Ear, text: m.earbud_not_checked(), onclick: askEarbudAgain },
    isOutOfReach && { icon: Captions, text: m.captions_only() },
    lacksVoice && { icon: Speech, text: m.voice_needs_attention(), to: '/app/settings/voice/' },
  ];
  return notes.filter((note) => !!note);
}

/** The notes on who won't be recognised. */
function recognitionNotes({
  people,
  isEventMode,
  isTooSlowForGroups,
}: Circumstances): StatusNote[] {
  const count = people.filter((person) => person.onTodaysList).length;
  const unmatchable = people.filter((person) => faceReadiness.needsNewPhotos(person));
  const notes: (StatusNote | false)[] = [
    isEventMode && { icon: CalendarCheck, text: m.event_mode_note({ count }) },
    unmatchable.length > 0 && {
      icon: Camera,
      text: m.whisper_new_photos({ names: formatList(unmatchable.map(({ name }) => name)) }),
      about: unmatchable.map(({ id }) => id),
    },
    isTooSlowForGroups && { icon: Turtle, text: m.groups_too_slow() },
  ];
  return notes.filter((note) => !!note);
}

export const statusNotes = (now: Circumstances): StatusNote[] => [
  ...outputNotes(now),
  ...recognitionNotes(now),
];

/** Whether any of these lines has trouble with its voice, and no recording of its very words. */
export async function anyLacksVoice(lines: readonly string[]): Promise<boolean> {
  for (const line of lines.filter((text) => voiceTrouble(languageOf(text)))) {
    const recording = await voiceConfig()
      .findRecording(line)
      .catch(() => null);
    if (!recording) return true;
  }
  return false;
}
