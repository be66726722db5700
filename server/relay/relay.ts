import type { IncomingMessage, ServerResponse } from 'node:http';
import { SECURITY_HEADERS } from '../headers';
import { admit } from './admit';
import { readConfig } from './config';
import { monthlyCeiling, rateLimit } from './limits';
import { Provider } from './provider';
import { RelayRefusal, STATUS_OF } from './refusal';
import { perform } from './tasks';

export interface Relay {
  /** Who does the work, for the start-up message. */
  worker: string;
  serve: (request: IncomingMessage, response: ServerResponse) => Promise<void>;
}

/** Enhanced mode's server side. Throws if a setting or the usage file is unusable. */
export function openRelay(environment: NodeJS.ProcessEnv, log: (line: string) => void): Relay {
  const config = readConfig(environment);
  const url = config.RELAY_PROVIDER_URL;
  const provider = url ? new Provider(url, config) : null;
  const pace = rateLimit(config.RELAY_PER_MINUTE);
  const spend = monthlyCeiling(config.RELAY_PER_MONTH, config.RELAY_USAGE_FILE);

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const deadline = AbortSignal.timeout(config.RELAY_TIMEOUT_MS);
    try {
      const request = await admit(incoming, deadline, config.RELAY_ORIGIN);
      pace();
      reply(response, 200, await perform(request, { provider, spend }, deadline));
      log(`Relay: ${request.task}`);
    } catch (error) {
      const { problem, message } = deadline.aborted
        ? new RelayRefusal('timed-out')
        : refusalFor(error);
      // Close the connection, or the server would wait for the rest of a stalled body.
      if (deadline.aborted) response.setHeader('Connection', 'close');
      reply(response, STATUS_OF[problem], { problem });
      log(`Relay: ${message}`);
    }
  }
  return { worker: provider?.host ?? 'espeak-ng, for voice only', serve };
}

/**
 * Turns any error into a refusal. Of an unexpected error it keeps only the code or name, because
 * the message may quote somebody's line.
 */
function refusalFor(error: unknown): RelayRefusal {
  if (error instanceof RelayRefusal) return error;
  const { code, name } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
  return new RelayRefusal('failed', code ?? name);
}

function reply(response: ServerResponse, status: number, body: object): void {
  const headers = { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' };
  response.writeHead(status, { ...SECURITY_HEADERS, ...headers }).end(JSON.stringify(body));
}
