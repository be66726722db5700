import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { openSite } from './site';

const port = process.env.PORT ?? '4173';
if (!/^\d+$/.test(port) || Number(port) > 65_535) {
  console.error(`PORT must be a number from 0 to 65535, not "${port}".`);
  process.exit(2);
}

const site = openSite(process.env.BUILD_DIR ?? 'build');
const server = createServer(site.serve);

server.on('error', (error: NodeJS.ErrnoException) => {
  const taken = error.code === 'EADDRINUSE';
  console.error(taken ? `Port ${port} is in use. Set PORT to another one.` : error.message);
  process.exit(1);
});
server.listen(Number(port), process.env.HOST ?? '127.0.0.1', () => {
  const address = server.address() as AddressInfo;
  console.log(`Halo is at http://localhost:${address.port}${site.base}/`);
});
