import { execSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** False in a shallow clone, or outside git. */
export const hasCommit = (commit) => spawnSync('git', ['cat-file', '-e', commit]).status === 0;

/** The folder of the site as that commit built it, with its own packages. It is built once. */
export function releasedBuild(commit) {
  const kept = resolve('node_modules/.cache/halo', `build-${commit}`);
  if (existsSync(kept)) return kept;

  const source = mkdtempSync(join(tmpdir(), 'halo-release-'));
  execSync(`git archive ${commit} | tar -x -C "${source}"`);
  const env = { ...process.env, BUILD_DIR: 'build', BASE_PATH: '' };
  execSync('npm ci --include=dev --no-audit --no-fund && npm run build', {
    cwd: source,
    env,
    stdio: 'pipe',
  });
  cpSync(join(source, 'build'), `${kept}.part`, { recursive: true });
  renameSync(`${kept}.part`, kept);
  rmSync(source, { recursive: true });
  return kept;
}
