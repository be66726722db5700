import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { openSite } from '../../server/site';

/** A server that a test or benchmark can watch, break, update and stop. */
export interface Host {
  url: string;
  /** The path of every request so far. */
  requests: string[];
  /** Gives something truthy for a request that it has dealt with. */
  intercept?: (request: IncomingMessage, response: ServerResponse) => unknown;
  stop(): void;
}

/** Serves a built site on a free port. */
export async function serveSite(folder = process.env.BUILD_DIR ?? 'build'): Promise<Host> {
  const site = openSite(folder);
  const server = createServer((request, response) => {
    host.requests.push(request.url ?? '');
    if (!host.intercept?.(request, response)) site.serve(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host: Host = {
    url: `http://localhost:${(server.address() as AddressInfo).port}${site.base}/`,
    requests: [],
    stop: () => server.close().closeAllConnections(),
  };
  return host;
}

/** Serves the build for as long as `use` runs. */
export async function withBuildServed(use: (url: string) => Promise<void>): Promise<void> {
  const host = await serveSite();
  await use(host.url).finally(() => host.stop());
}
