import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { MANIFEST_FILE } from '../../src/lib/platform/offline/manifest';
import type { Release } from '../../src/lib/platform/offline/release';

const WORKER = 'service-worker.js';
/** Hosts don't serve these, or nothing in the app asks for them. */
const LEFT_OUT =
  /^\/(_headers|404\.html|social\.png|third-party-licences\.txt|service-worker\.js|_app\/(site|version)\.json)$/;
/**
 * The face models, and the speech worker with its models. Only their manifests go into the shell.
 */
const ON_DEMAND = /^\/(models|speech)\//;

/**
 * Tells the built service worker the files of its release. SvelteKit's own list lacks those added
 * later.
 */
export function listRelease(files: readonly string[], folder: string, base: string): void {
  const hash = createHash('sha256');
  const release: Release = { base, version: '', shell: [], models: [] };
  for (const file of files) {
    const path = `/${relative(folder, file).replaceAll('\\', '/')}`.replace(/index\.html$/, '');
    if (LEFT_OUT.test(path)) continue;
    hash.update(readFileSync(file));
    const isModel = ON_DEMAND.test(path) && !path.endsWith(`/${MANIFEST_FILE}`);
    (isModel ? release.models : release.shell).push(base + path);
  }
  release.version = hash.digest('hex').slice(0, 12);
  const worker = join(folder, WORKER);
  const code = readFileSync(worker, 'utf8');
  if (!code.includes('HALO_RELEASE'))
    throw new Error(`The built ${WORKER} never reads HALO_RELEASE.`);
  writeFileSync(worker, `const HALO_RELEASE = ${JSON.stringify(release)};\n${code}`);
}
