import type { RelayProblem } from '../../src/lib/platform/relay/protocol';

export const STATUS_OF: Record<RelayProblem, number> = {
  invalid: 400,
  'wrong-origin': 403,
  'too-long': 413,
  busy: 429,
  'used-up': 429,
  unsupported: 501,
  failed: 502,
  'timed-out': 504,
};

/**
 * Why a request wasn't served. `reason` is for the log, so it never quotes a request or a reply.
 */
export class RelayRefusal extends Error {
  constructor(
    readonly problem: RelayProblem,
    reason?: string,
  ) {
    super(reason ? `${problem} (${reason})` : problem);
  }
}
