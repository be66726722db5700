import { m } from '$lib/paraglide/messages';
import type { RelayRequest, Task } from '$lib/platform/relay/protocol';
import type { SendProblem } from './relay';

export const PROBLEM_TEXT: Record<SendProblem, () => string> = {
  offline: m.enhanced_offline,
  unreachable: m.enhanced_unreachable,
  'no-relay': m.enhanced_no_relay,
  'relay-down': m.enhanced_relay_down,
  withdrawn: m.enhanced_withdrawn,
  invalid: m.enhanced_invalid,
  'wrong-origin': m.enhanced_wrong_origin,
  'too-long': m.enhanced_too_long,
  busy: m.enhanced_busy,
  'used-up': m.enhanced_used_up,
  unsupported: m.enhanced_unsupported,
  failed: m.enhanced_failed,
  'timed-out': m.enhanced_timed_out,
};

export const TASK_NAMES: Record<Task, () => string> = {
  check: m.ledger_check,
  voice: m.enhanced_voice,
  translate: m.ledger_translation,
  write: m.enhanced_writer,
};

/** All of the user's own words that a request carries. */
export function wordsIn(request: RelayRequest): string {
  if (request.task === 'check') return '';
  return request.task === 'write' ? `${request.name}: ${request.note}` : request.text;
}
