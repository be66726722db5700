/** What the user gets besides the caption, which always shows. Pure. */
import type { Settings } from '$lib/core/settings/schema';
import type { Verdict } from '$lib/engines/recognition/verdict';
import type { BuzzCode } from '$lib/platform/device/buzz';

export interface Moment extends Pick<
  Settings,
  'output' | 'paused' | 'chimeFirst' | 'buzzToo' | 'screenReaderSpeaks'
> {
  earbudChecked: boolean;
  quiet: boolean;
  inPocket: boolean;
  canVibrate: boolean;
}

export interface Subject {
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

export function chooseOutput(verdict: Verdict, subject: Subject, moment: Moment): Output {
  if (verdict.state === 'no-match' || subject.neverWhisper || subject.toldThisMeeting)
    return SILENT;
  if (isMuted(moment)) return SILENT;
  if (verdict.state === 'maybe') return moment.inPocket ? signal('could-be', moment) : SILENT;

  const code = signal(codeFor(subject), moment);
  if (moment.output === 'buzz' || !maySound(moment)) return code;
  const alongside = moment.buzzToo && moment.canVibrate ? code : SILENT;
  if (moment.output === 'chime') return { ...alongside, chime: true };
  return { ...alongside, ...(moment.chimeFirst && { chime: true }), ...speech(moment) };
}

/** What stands in for a line when the phone turns out to have no voice for it. */
export function chooseStandIn(subject: Pick<Subject, 'onTodaysList'>, moment: Moment): Output {
  return isMuted(moment) ? SILENT : signal(codeFor(subject), moment);
}

/** For a camera that stops in a pocket, so that silence there has one meaning. */
export function chooseAlarm(moment: Moment): Output {
  if (!moment.inPocket || isMuted(moment)) return SILENT;
  const spoken = moment.output === 'voice' && maySound(moment);
  return { ...signal('camera-stopped', moment), ...(spoken && speech(moment)) };
}

/** Whether anything at all can reach a user who isn't looking at the screen. */
export function canReachUser(moment: Moment): boolean {
  return !isMuted(moment) && (moment.canVibrate || maySound(moment));
}

/** Whether the earbud check matters to this user. One who only wants a buzz may not hear its test. */
export function usesEarbud({ output, canVibrate }: Moment): boolean {
  return output === 'buzz' ? !canVibrate : output !== 'silent';
}

const isMuted = ({ paused, output }: Moment): boolean => paused || output === 'silent';
const maySound = ({ earbudChecked, quiet }: Moment): boolean => earbudChecked && !quiet;
const codeFor = ({ onTodaysList }: Pick<Subject, 'onTodaysList'>): BuzzCode =>
  onTodaysList ? 'today' : 'known';

function speech({ screenReaderSpeaks }: Moment): Output {
  return screenReaderSpeaks ? { announce: true } : { speak: true, announce: true };
}

function signal(code: BuzzCode, moment: Moment): Output {
  if (moment.canVibrate) return { buzz: code };
  return maySound(moment) ? { tones: code } : SILENT;
}
