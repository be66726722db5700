/**
 * npm's `prepare` step, the only one that both `npm pack` and an install from git run. It is plain
 * JavaScript, because nothing may be installed yet.
 */
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { env } = process;

/** The folder into which npm clones a package that is installed from git. */
const isTemporaryClone = /git-clone\w+$/.test(process.cwd());

/**
 * npm runs this step in that clone twice: after a second npm, started there, has installed its
 * packages, and again to pack it. `INIT_CWD` is the folder in which the running npm was started.
 */
const isInstallInsideClone = isTemporaryClone && env.INIT_CWD === process.cwd();

/** A plain `npm install` in a checkout runs this step too, but resolves no package. */
const isPackaging = env.npm_package_resolved && !isInstallInsideClone;

/**
 * During `npm install -g git+…`, npm links its temporary clone where the package belongs, unpacks
 * through that link, then deletes the clone: https://github.com/npm/cli/issues/3692
 */
function replaceLinkToClone() {
  if (env.npm_config_global !== 'true' || !isTemporaryClone) return;
  const lib = process.platform === 'win32' ? '' : 'lib';
  const place = join(env.npm_config_global_prefix, lib, 'node_modules', env.npm_package_name);
  if (!existsSync(place) || realpathSync(place) !== realpathSync('.')) return;
  unlinkSync(place);
  mkdirSync(place);
}

function run(command) {
  // The outer command's flags are inherited. Its standard output is its own: `npm pack` names the
  // file there.
  const own = { BUILD_DIR: 'build', npm_config_global: 'false', npm_config_dry_run: 'false' };
  execSync(command, { env: { ...env, ...own }, stdio: ['ignore', process.stderr, process.stderr] });
}

if (isPackaging) {
  replaceLinkToClone();
  run('npm run setup -- --no-save --ignore-scripts');
  run('npm run build');
  run('npm run build:command');
}
