/**
 * The earbud check while Whisper mode runs, as a pure state machine.
 *
 * A phone reports a press of Pause, a call, other music and an earbud that has died all alike, and
 * Play may come from the notification as well as from the earbud. So anything that stops the sound
 * takes the Yes back, and Play only starts a test that names nobody.
 */

export type EarbudState =
  | 'unchecked'
  /** The test is playing, after a tap on the screen. */
  | 'testing'
  /** The test has played, and the screen asks whether it was in the earbud. */
  | 'asking'
  /** The test is playing, after a press of Play. */
  | 'testing-by-button'
  /** That test has played, and another press of Play answers Yes. */
  | 'awaiting-press'
  /** The only state in which a name may be spoken. */
  | 'checked';

export type EarbudEvent =
  /** "Play the test" was tapped. */
  | 'test'
  /** Play was pressed, on the earbud or on the notification. */
  | 'play'
  /** The test has played to its end. */
  | 'played'
  /** Yes was tapped. */
  | 'yes'
  /** Anything else: a pause of any kind, a change of device, a No, or a test left unanswered. */
  | 'stop';

const TRANSITIONS: Record<EarbudState, Partial<Record<EarbudEvent, EarbudState>>> = {
  unchecked: { test: 'testing', play: 'testing-by-button' },
  testing: { played: 'asking' },
  asking: { yes: 'checked' },
  'testing-by-button': { played: 'awaiting-press' },
  'awaiting-press': { play: 'checked', yes: 'checked' },
  checked: {},
};

export function nextEarbudState(state: EarbudState, event: EarbudEvent): EarbudState {
  return event === 'stop' ? 'unchecked' : (TRANSITIONS[state][event] ?? state);
}

/**
 * Whether the keep-alive loop plays. It rests while a press is awaited, since a press would
 * otherwise arrive as Pause, just as a dying earbud does.
 */
export const needsLoop = (state: EarbudState): boolean =>
  state !== 'unchecked' && state !== 'awaiting-press';
