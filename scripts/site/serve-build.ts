import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { openSite } from '../../server/site';

/** Serves the build on a free port for as long as `use` runs. */
export async function withBuildServed(use: (url: string) => Promise<void>): Promise<void> {
  const site = openSite(process.env.BUILD_DIR ?? 'build');
  const server = createServer(site.serve).listen(0, '127.0.0.1');
  try {
    await once(server, 'listening');
    await use(`http://localhost:${(server.address() as AddressInfo).port}${site.base}/`);
  } finally {
    server.close();
  }
}
