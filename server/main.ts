#!/usr/bin/env node
/** The `halo` command, and what `npm start` runs. */
import http from 'node:http';
import https from 'node:https';
import { fileURLToPath } from 'node:url';
import { RELAY_PATH } from '../src/lib/platform/relay/protocol';
import { namesFor, originOf } from './addresses';
import { CERTIFICATE_FILE, localCertificate } from './certificate';
import { greeting } from './greeting';
import { listen } from './listen';
import { HELP, readOptions, type Options } from './options';
import { openRelay, type Relay } from './relay/relay';
import { openSite } from './site';

/**
 * The folder of the built site. `../build` leads there both from server/ and from the compiled copy
 * in dist/.
 */
const SITE_FOLDER = process.env.BUILD_DIR ?? fileURLToPath(new URL('../build', import.meta.url));

async function serve(options: Options): Promise<void> {
  const site = openSite(SITE_FOLDER);
  const names = namesFor(options.host);
  const pem = options.https && (await localCertificate(names, CERTIFICATE_FILE));
  const server = pem ? https.createServer({ cert: pem, key: pem }) : http.createServer();
  const port = await listen(server, options.port, options.host);
  const originFor = (name: string): string => originOf(options.https, name, port);

  const relay = options.relay ? relayFor(options.https ? originFor(names[0]) : undefined) : null;
  server.on('request', (request: http.IncomingMessage, response: http.ServerResponse) => {
    if (relay && request.url === site.base + RELAY_PATH) void relay.serve(request, response);
    else site.serve(request, response);
  });
  console.log(greeting(names.map((name) => `${originFor(name)}${site.base}/`)));
  if (relay) console.log(`The relay is on, using ${relay.worker}.`);
}

/** Unless it is given an origin, the relay answers only pages on plain `localhost`. */
function relayFor(origin?: string): Relay {
  const RELAY_ORIGIN = process.env.RELAY_ORIGIN?.trim() || origin;
  return openRelay({ ...process.env, RELAY_ORIGIN }, console.log);
}

try {
  const options = readOptions(process.argv.slice(2), process.env);
  if (options === 'help') console.log(HELP);
  else await serve(options);
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}
