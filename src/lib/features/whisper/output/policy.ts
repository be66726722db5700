/** What the user gets besides the caption, which always shows. Pure. */
import type { Person } from '$lib/core/people/person';
import type { Settings } from '$lib/core/settings/schema';
import type { BuzzCode } from '$lib/platform/device/buzz';
import type { Chime } from '$lib/platform/device/sound/tones';

export interface OutputContext extends Pick<
  Settings,
  'output' | 'paused' | 'chimeFirst' | 'buzzToo' | 'screenReaderSpeaks' | 'braille'
> {
  earbudChecked: boolean;
  quiet: boolean;
  inPocket: boolean;
  canVibrate: boolean;
}

type Subject = Pick<Person, 'neverWhisper' | 'onTodaysList' | 'ownBuzz'>;

export interface Output {
  chime?: Chime;
  speak?: true;
  /** A screen reader's live announcement. It is speech too, and comes only where speech may. */
  announce?: true;
  buzz?: BuzzCode;
  /** A buzz code played as soft tones. */
  tones?: BuzzCode;
}

const SILENT: Output = {};

export type Unspoken = 'never-whisper' | 'paused' | 'not-voice' | 'quiet' | 'no-earbud' | 'braille';

/** Why no sound may name this person now, asked for or not. Null if one may. */
export function whyUnspoken({ neverWhisper }: Subject, context: OutputContext): Unspoken | null {
  if (neverWhisper) return 'never-whisper';
  if (context.paused) return 'paused';
  if (context.output !== 'voice') return 'not-voice';
  if (context.quiet) return 'quiet';
  if (context.earbudChecked) return null;
  return context.braille ? 'braille' : 'no-earbud';
}

/** For somebody who is Confident. */
export function chooseForName(subject: Subject, context: OutputContext): Output {
  if (subject.neverWhisper || isMuted(context)) return SILENT;
  const code = signal(codeFor(subject), context);
  if (context.output === 'buzz' || !maySound(context)) return code;
  const alongside = context.buzzToo && context.canVibrate ? code : SILENT;
  if (context.output === 'chime') return { ...alongside, chime: 'rising' };
  return { ...alongside, ...(context.chimeFirst && { chime: 'rising' }), ...speech(context) };
}

/** For a Maybe that has lasted. */
export function chooseForDoubt(subject: Subject, context: OutputContext): Output {
  return subject.neverWhisper || isMuted(context) || !context.inPocket
    ? SILENT
    : signal('could-be', context);
}

/** A Maybe is spoken only when the user asks for it. */
export function chooseForAskedDoubt(subject: Subject, context: OutputContext): Output {
  return whyUnspoken(subject, context) ? chooseForDoubt(subject, context) : speech(context);
}

/** What stands in for a line when the phone turns out to have no voice for it. */
export function chooseStandIn(subject: Subject, context: OutputContext): Output {
  return isMuted(context) ? SILENT : signal(codeFor(subject), context);
}

/** For the reason why a name isn't repeated, to a user who can't see the screen. */
export function chooseForRefusal(context: OutputContext): Output {
  return context.output === 'voice' && !context.paused && maySound(context)
    ? speech(context)
    : SILENT;
}

/** The signal that "Felt it?" asks about. */
export function chooseTestSignal(context: OutputContext): Output {
  return isMuted(context) ? SILENT : signal('known', context);
}

/**
 * For a camera that stops or is covered in a pocket, so that silence there has one meaning. It
 * names nobody, so where nothing else can reach the user its tones may come from the loudspeaker.
 */
export function chooseAlarm(context: OutputContext): Output {
  if (!context.inPocket || isMuted(context)) return SILENT;
  const code: Output = context.canVibrate
    ? { buzz: 'camera-stopped' }
    : { tones: 'camera-stopped' };
  return { ...code, ...(context.output === 'voice' && maySound(context) && speech(context)) };
}

/**
 * For the moment when the earbud is paused or lost, after which Halo speaks no name. Like an alarm,
 * its chime may come from the loudspeaker where there is no buzz.
 */
export function chooseEarbudLost(context: OutputContext): Output {
  if (isMuted(context) || !usesEarbud(context)) return SILENT;
  if (context.canVibrate) return { buzz: 'earbud-lost' };
  return context.quiet ? SILENT : { chime: 'falling' };
}

/** Whether anything at all can reach a user who isn't looking at the screen. */
export function canReachUser(context: OutputContext): boolean {
  return context.braille || (!isMuted(context) && (context.canVibrate || maySound(context)));
}

/**
 * Whether the earbud check matters to this user. One who only wants a buzz may not hear its test.
 */
export function usesEarbud({ output, canVibrate }: OutputContext): boolean {
  return output === 'buzz' ? !canVibrate : output !== 'silent';
}

/** For a user who hears no line, the last caption stays until another face comes. */
export const keepsCaption = ({ output, braille }: OutputContext): boolean =>
  output !== 'voice' || braille;

export const isSilent = (output: Output): boolean => Object.keys(output).length === 0;

export const isMuted = ({ paused, output }: OutputContext): boolean =>
  paused || output === 'silent';

const maySound = ({ earbudChecked, quiet }: OutputContext): boolean => earbudChecked && !quiet;

const codeFor = ({ ownBuzz, onTodaysList }: Subject): BuzzCode =>
  ownBuzz ?? (onTodaysList ? 'today' : 'known');

function speech({ screenReaderSpeaks }: OutputContext): Output {
  return screenReaderSpeaks ? { announce: true } : { speak: true, announce: true };
}

function signal(code: BuzzCode, context: OutputContext): Output {
  if (context.canVibrate) return { buzz: code };
  return maySound(context) ? { tones: code } : SILENT;
}
