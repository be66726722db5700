/** Halo's own server and nginx must answer alike. nginx is tried where it is installed. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { precompress } from '../scripts/site/precompress';
import { serveSite } from '../scripts/site/serve-build';
import { CACHE_FOR_EVER, SECURITY_HEADERS } from './headers';
import { listen } from './listen';
import { nginxConfig } from './nginx';
import { openSite, SITE_FILE } from './site';

const SCRIPT = '_app/immutable/start.1a2b.js';
const TYPES = {
  'app/index.html': 'text/html',
  'runtime.mjs': 'text/javascript',
  'manifest.webmanifest': 'application/manifest+json',
  'models/tfjs.wasm': 'application/wasm',
  'models/mesh.bin': 'application/octet-stream',
};
const contentOf = (file) => `${file} `.repeat(200);

async function writeSite(folder, base) {
  for (const file of [...Object.keys(TYPES), SCRIPT, '404.html']) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), contentOf(file));
  }
  writeFileSync(join(folder, SITE_FILE), JSON.stringify({ base }));
  await precompress(join(folder, SCRIPT));
}

async function serveWithNginx(folder, base) {
  const probe = createServer();
  const port = await listen(probe, 0, '127.0.0.1');
  await once(probe.close(), 'close');
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFileSync(
    join(folder, '../nginx.conf'),
    `daemon off; pid nginx.pid; error_log error.log; events {}
    http {
      access_log off; ${scratch.map((kind) => `${kind}_temp_path ${kind};`).join(' ')}
      server { listen 127.0.0.1:${port};\n${nginxConfig(folder, base)} }
    }`,
  );
  const nginx = spawn('nginx', ['-p', dirname(folder), '-c', 'nginx.conf'], { stdio: 'inherit' });
  const url = `http://127.0.0.1:${port}${base}/`;
  await vi.waitFor(() => fetch(url), 9000);
  return { url, stop: () => nginx.kill() && once(nginx, 'exit') };
}

const hasNginx = spawnSync('nginx', ['-v']).status === 0;

describe.each(['', '/halo'])('at "%s/"', (base) => {
  describe('halo', () => servesWell(serveSite, base, 'br'));
  describe.runIf(hasNginx)('nginx', () => servesWell(serveWithNginx, base, 'gzip'));
});

function servesWell(start, base, bestEncoding) {
  let root, host;
  const get = (path, headers = {}) => fetch(host.url + path, { headers });

  beforeAll(async () => {
    root = mkdtempSync(join(tmpdir(), 'halo-'));
    // nginx's workers run as another user.
    chmodSync(root, 0o755);
    await writeSite(join(root, 'the site'), base);
    host = await start(join(root, 'the site'), base);
  });
  afterAll(async () => {
    await host?.stop();
    rmSync(root, { recursive: true });
  });

  test.each([
    ['app/', 200, 'app/index.html', 'no-cache'],
    ['app', 200, 'app/index.html', 'no-cache'],
    [SCRIPT, 200, SCRIPT, CACHE_FOR_EVER],
    ['no/such/page/', 404, '404.html', 'no-cache'],
    ['models/', 404, '404.html', 'no-cache'],
    ['_app/immutable/gone.js', 404, '404.html', 'no-cache'],
  ])('answers %s with every header', async (path, status, file, caching) => {
    const response = await get(path);
    expect([response.status, await response.text()]).toEqual([status, contentOf(file)]);
    const expected = { ...SECURITY_HEADERS, 'Cache-Control': caching };
    for (const [header, value] of Object.entries(expected)) {
      expect(response.headers.get(header)).toBe(value);
    }
  });

  test('gives each file its type', async () => {
    for (const [file, type] of Object.entries(TYPES)) {
      expect((await get(file)).headers.get('Content-Type').split(';')[0]).toBe(type);
    }
  });

  test('compresses for those who ask, and sends nothing twice', async () => {
    const encodingFor = async (accepted) =>
      (await get(SCRIPT, { 'Accept-Encoding': accepted })).headers.get('Content-Encoding');
    expect(await encodingFor('gzip')).toBe('gzip');
    expect(await encodingFor('gzip, br')).toBe(bestEncoding);
    expect(await encodingFor('identity')).toBeNull();
    expect((await get(SCRIPT)).headers.get('Vary')).toBe('Accept-Encoding');

    const tag = (await get('app/')).headers.get('ETag');
    expect((await get('app/', { 'If-None-Match': tag })).status).toBe(304);
  });

  test('outlives a range that runs backwards', async () => {
    await get('models/mesh.bin', { Range: 'bytes=9-2' });
    expect((await get('app/')).status).toBe(200);
  });
}

test('a busy port and a missing build are named', async () => {
  const first = createServer();
  const port = await listen(first, 0, '127.0.0.1');
  await expect(listen(createServer(), port, '127.0.0.1')).rejects.toThrow(`Port ${port} is in use`);
  first.close();
  expect(() => openSite('nowhere')).toThrow('nowhere holds no built site');
});

describe("Halo's own server", () => {
  let root, host;
  beforeAll(async () => {
    root = mkdtempSync(join(tmpdir(), 'halo-'));
    await writeSite(root, '');
    writeFileSync(join(root, 'large.bin'), Buffer.alloc(30_000_000));
    host = await serveSite(root);
  });
  afterAll(async () => {
    await host.stop();
    rmSync(root, { recursive: true });
  });

  test.runIf(existsSync('/proc/self/fd'))(
    'closes the file of a download that is broken off',
    async () => {
      const isLarge = (fd) => existsSync(fd) && readlinkSync(fd).endsWith('large.bin');
      const openCount = () =>
        readdirSync('/proc/self/fd').filter((fd) => isLarge(`/proc/self/fd/${fd}`)).length;
      const downloads = await Promise.all(
        Array.from({ length: 10 }, () => fetch(`${host.url}large.bin`)),
      );
      expect(openCount()).toBe(10);
      for (const { body } of downloads) await body.cancel();
      await expect.poll(openCount).toBe(0);
    },
  );

  test('answers 404 for a file that was removed while it ran', async () => {
    rmSync(join(root, 'runtime.mjs'));
    expect((await fetch(`${host.url}runtime.mjs`)).status).toBe(404);
  });

  test('refuses a POST to a page', async () => {
    const { status, headers } = await fetch(`${host.url}app/`, { method: 'POST' });
    expect([status, headers.get('Allow')]).toEqual([405, 'GET, HEAD']);
  });
});
