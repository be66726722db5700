/** A server that a test can stop, break and update. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { openSite } from '../../server/site';

export async function serveSite(folder) {
  const site = openSite(folder);
  const host = {
    /** The path of every request so far. */
    requests: [],
    /** Returns true for a request that it has dealt with. */
    intercept: undefined,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
  const server = createServer((request, response) => {
    host.requests.push(request.url);
    if (!host.intercept?.(request, response)) site.serve(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return Object.assign(host, { url: `http://localhost:${server.address().port}${site.base}/` });
}
