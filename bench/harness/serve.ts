import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { build } from 'vite';
import { SECURITY_HEADERS } from '../../server/headers';

/**
 * Each page's folder, the script that prepares its models, and where in `static/` that puts them.
 */
const PAGES = {
  faces: { root: 'bench/harness', prepare: 'prepare-models.ts', models: 'models' },
  speech: { root: 'bench/speech', prepare: 'prepare-assets.ts', models: 'speech' },
};
export type PageName = keyof typeof PAGES;

export interface Harness {
  url: string;
  close(): void;
}

/**
 * Builds a page and serves it under the site's own headers, with its models and with `folders` by
 * their first path segment. Needs nothing to have been built.
 */
export async function serveHarness(
  folders: Record<string, string> = {},
  of: PageName = 'faces',
): Promise<Harness> {
  const { root, prepare, models } = PAGES[of];
  execSync(`npx tsx scripts/${prepare}`);
  // Vite looks up tsconfig.json for every source file, and that extends one which SvelteKit writes.
  if (!existsSync('.svelte-kit/tsconfig.json')) execSync('npx svelte-kit sync');
  const outDir = mkdtempSync(join(tmpdir(), 'halo-harness-'));
  await build({
    configFile: false,
    root,
    logLevel: 'error',
    worker: { format: 'es' },
    build: { outDir, reportCompressedSize: false },
  });

  const page = sirv(outDir);
  const mounts = new Map(
    Object.entries({ [models]: `static/${models}`, ...folders }).map(([name, folder]) => [
      name,
      sirv(folder, { dev: true }),
    ]),
  );
  const server = createServer((request, response) => {
    response.setHeaders(new Map(Object.entries(SECURITY_HEADERS)));
    const [, name = '', ...rest] = (request.url ?? '').split('/');
    const mount = mounts.get(name);
    if (mount) request.url = `/${rest.join('/')}`;
    (mount ?? page)(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close() {
      server.close().closeAllConnections();
      rmSync(outDir, { recursive: true });
    },
  };
}
