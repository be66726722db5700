/** What the user gets besides the caption, which always shows. Pure. */
import type { Settings } from '$lib/core/settings/schema';
import type { Verdict } from '$lib/engines/recognition/verdict';
import type { BuzzCode } from '$lib/platform/device/buzz';

export interface OutputContext extends Pick<
  Settings,
  'output' | 'paused' | 'chimeFirst' | 'buzzToo' | 'screenReaderSpeaks'
> {
  earbudChecked: boolean;
  quiet: boolean;
  inPocket: boolean;
  canVibrate: boolean;
}

export interface OutputSubject {
  neverWhisper: boolean;
  onTodaysList: boolean;
  /** The user has had this already, and the repeat interval hasn't passed. */
  toldThisMeeting: boolean;
}

export interface Output {
  chime?: true;
  speak?: true;
  /** A screen reader's live announcement. It is speech too, and comes only where speech may. */
  announce?: true;
  buzz?: BuzzCode;
  /** A buzz code played as soft tones. */
  tones?: BuzzCode;
}

const SILENT: Output = {};

export function chooseOutput(
  verdict: Verdict,
  subject: OutputSubject,
  context: OutputContext,
): Output {
  if (verdict.state === 'no-match' || subject.neverWhisper || subject.toldThisMeeting)
    return SILENT;
  if (isMuted(context)) return SILENT;
  if (verdict.state === 'maybe') return context.inPocket ? signal('could-be', context) : SILENT;

  const code = signal(codeFor(subject), context);
  if (context.output === 'buzz' || !maySound(context)) return code;
  const alongside = context.buzzToo && context.canVibrate ? code : SILENT;
  if (context.output === 'chime') return { ...alongside, chime: true };
  return { ...alongside, ...(context.chimeFirst && { chime: true }), ...speech(context) };
}

/** What stands in for a line when the phone turns out to have no voice for it. */
export function chooseStandIn(
  subject: Pick<OutputSubject, 'onTodaysList'>,
  context: OutputContext,
): Output {
  return isMuted(context) ? SILENT : signal(codeFor(subject), context);
}

/** For a camera that stops in a pocket, so that silence there has one meaning. */
export function chooseAlarm(context: OutputContext): Output {
  if (!context.inPocket || isMuted(context)) return SILENT;
  const spoken = context.output === 'voice' && maySound(context);
  return { ...signal('camera-stopped', context), ...(spoken && speech(context)) };
}

/** Whether anything at all can reach a user who isn't looking at the screen. */
export function canReachUser(context: OutputContext): boolean {
  return !isMuted(context) && (context.canVibrate || maySound(context));
}

/** Whether the earbud check matters to this user. One who only wants a buzz may not hear its test. */
export function usesEarbud({ output, canVibrate }: OutputContext): boolean {
  return output === 'buzz' ? !canVibrate : output !== 'silent';
}

const isMuted = ({ paused, output }: OutputContext): boolean => paused || output === 'silent';
const maySound = ({ earbudChecked, quiet }: OutputContext): boolean => earbudChecked && !quiet;
const codeFor = ({ onTodaysList }: Pick<OutputSubject, 'onTodaysList'>): BuzzCode =>
  onTodaysList ? 'today' : 'known';

function speech({ screenReaderSpeaks }: OutputContext): Output {
  return screenReaderSpeaks ? { announce: true } : { speak: true, announce: true };
}

function signal(code: BuzzCode, context: OutputContext): Output {
  if (context.canVibrate) return { buzz: code };
  return maySound(context) ? { tones: code } : SILENT;
}
