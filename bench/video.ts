/** npm run bench:video -- FOLDER [--quick | --talking]. The methods are in docs/accuracy.md and docs/lab.md. */
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { openSite } from '../server/site';
import { fromCaller } from './harness/report';
import { addTalker, checkNames, checkWebgl, type Studio } from './video/names';
import { measurePace } from './video/pace';
import { writeReel } from './video/reel';
import { checkTalking } from './video/talking';

const { values, positionals } = parseArgs({
  options: { quick: { type: 'boolean' }, talking: { type: 'boolean' } },
  allowPositionals: true,
});
const folder = fromCaller(positionals[0] ?? '');
if (!existsSync(join(folder, 'talker-a-1.mpg'))) {
  console.error(
    'Usage: npm run bench:video -- FOLDER [--quick | --talking], where FOLDER holds talker-a-1.mpg and the other clips.',
  );
  process.exit(2);
}

if (values.talking) {
  await checkTalking(folder);
  process.exit();
}

const scratch = mkdtempSync(join(tmpdir(), 'halo-video-'));
const site = openSite('build');
const server = createServer(site.serve).listen(0, '127.0.0.1');
await once(server, 'listening');
const { port } = server.address() as AddressInfo;

const phone = {
  profile: join(scratch, 'profile'),
  siteUrl: `http://localhost:${port}${site.base}/`,
};
const film: Studio = (scenes) =>
  writeReel(
    join(scratch, `${crypto.randomUUID()}.mjpeg`),
    scenes.map(({ clip, seconds }) => ({ clip: clip && join(folder, clip), seconds })),
  );

try {
  await addTalker(phone, film);
  await checkNames(phone, film);
  if (!values.quick) {
    await checkWebgl(phone, film);
    await measurePace(phone, film);
  }
} finally {
  server.close();
  rmSync(scratch, { recursive: true });
}
