import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { parseArgs } from 'node:util';
import { RELAY_PATH } from '../src/lib/enhanced/protocol';
import { openRelay, type Relay } from './relay/relay';
import { openSite } from './site';

function refuseToStart(reason: string): never {
  console.error(reason);
  process.exit(2);
}

function relayIfAsked(): Relay | null {
  try {
    const { values } = parseArgs({ options: { relay: { type: 'boolean' } } });
    return values.relay ? openRelay(process.env, console.log) : null;
  } catch (error) {
    return refuseToStart((error as Error).message);
  }
}

const port = process.env.PORT ?? '4173';
if (!/^\d+$/.test(port) || Number(port) > 65_535) {
  refuseToStart(`PORT must be a number from 0 to 65535, not "${port}".`);
}

const relay = relayIfAsked();
const site = openSite(process.env.BUILD_DIR ?? 'build');
const server = createServer((request, response) => {
  if (relay && request.url === site.base + RELAY_PATH) void relay.serve(request, response);
  else site.serve(request, response);
});

server.on('error', (error: NodeJS.ErrnoException) => {
  const taken = error.code === 'EADDRINUSE';
  console.error(taken ? `Port ${port} is in use. Set PORT to another one.` : error.message);
  process.exit(1);
});
server.listen(Number(port), process.env.HOST ?? '127.0.0.1', () => {
  const address = server.address() as AddressInfo;
  console.log(`Halo is at http://localhost:${address.port}${site.base}/`);
  if (relay) console.log(`The relay is on, using ${relay.worker}.`);
});
