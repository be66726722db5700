/** The only way by which Halo sends anything. */
import * as v from 'valibot';
import { base } from '$app/paths';
import { DRAFT } from '$lib/core/people/drafts/draft';
import { PERSON, type PersonId } from '$lib/core/people/person';
import {
  RefusalSchema,
  RELAY_PATH,
  REPLY_SCHEMAS,
  REQUEST_BYTE_LIMIT,
  RequestSchema,
  sizeOf,
  type RelayProblem,
  type RelayRequest,
  type Reply,
  type Task,
} from '$lib/platform/relay/protocol';
import type { Records } from '$lib/platform/vault/records';
import { vault } from '$lib/platform/vault/vault.svelte';
import { enterInLedger } from './ledger';
import { enhancedMode } from './mode';

export type SendProblem =
  RelayProblem | 'offline' | 'unreachable' | 'no-relay' | 'relay-down' | 'withdrawn';
export type RelayResult<Of extends Task> = { reply: Reply<Of> } | { problem: SendProblem };

/**
 * How long to wait for a reply. It is twice the relay's default, so that the relay's own account of
 * a delay usually comes first.
 */
const PATIENCE_MS = 30_000;

/** Why a request can't go, as far as is known without trying. */
export function obstacleTo(request: RelayRequest): SendProblem | null {
  if (!v.is(RequestSchema, request)) return 'invalid';
  if (sizeOf(request) >= REQUEST_BYTE_LIMIT) return 'too-long';
  return navigator.onLine ? null : 'offline';
}

/** Enters a request in the ledger and then sends it. If that entry can't be stored, it throws. */
export async function send<Of extends Task>(
  request: RelayRequest & { task: Of },
  about?: PersonId,
): Promise<RelayResult<Of>> {
  const problem = obstacleTo(request);
  if (problem) return { problem };
  // Permission is checked inside the commit, which sees what other tabs have just done.
  const entered = await vault.commit((edit) => {
    const allowed = isAllowed(edit, request.task, about);
    if (allowed) enterInLedger(edit, request, about);
    return allowed;
  });
  return entered ? post<Of>(request) : { problem: 'withdrawn' };
}

function isAllowed(records: Records, task: Task, about = ''): boolean {
  const { on, cloudWriter } = enhancedMode(records);
  if (!on || (task === 'write' && !cloudWriter)) return false;
  return task === 'check' || Boolean(records.entry(PERSON, about) ?? records.entry(DRAFT, about));
}

async function post<Of extends Task>(
  request: RelayRequest & { task: Of },
): Promise<RelayResult<Of>> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  try {
    const response = await fetch(base + RELAY_PATH, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(request),
      // Under the site's `no-referrer`, some browsers withhold the Origin that the relay checks.
      referrerPolicy: 'strict-origin',
      signal,
    });
    const body = parsedOrNull(await response.text());
    if (v.is(RefusalSchema, body)) return body;
    const reply = v.safeParse(REPLY_SCHEMAS[request.task], body);
    return reply.success ? { reply: reply.output } : { problem: problemBehind(response.status) };
  } catch {
    return { problem: signal.aborted ? 'timed-out' : 'unreachable' };
  }
}

function parsedOrNull(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

/**
 * What an answer means when it isn't the relay's own. A proxy in front of the relay limits its rate
 * and reports it down. A host of flat files has no such address, or takes no POST (501).
 */
function problemBehind(status: number): SendProblem {
  if (status === 429) return 'busy';
  return status >= 500 && status !== 501 ? 'relay-down' : 'no-relay';
}
