/** Ways to install Halo. Each takes an empty folder, and resolves to the command's path. */
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

const CHECKOUT = process.cwd();
/** A user's shell has none of what `npm run` adds, and so can't lend the checkout's tools. */
const USER_ENVIRONMENT = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_(local_|global_)?prefix)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
};

async function run(cwd, command, ...args) {
  const { stdout } = await promisify(execFile)(command, args, { cwd, env: USER_ENVIRONMENT });
  return stdout.trim();
}

async function install(folder, source, ...flags) {
  const prefix = join(folder, 'installed');
  const quickly = ['--prefer-offline', '--no-audit', '--no-fund'];
  mkdirSync(prefix);
  await run(prefix, 'npm', 'install', '--prefix', prefix, ...quickly, ...flags, source);
  return join(prefix, flags.includes('--global') ? 'bin/halo' : 'node_modules/.bin/halo');
}

/** Commits `files` as they are now into a new repository, and gives its address. */
async function publish(folder, files) {
  const repository = join(folder, 'halo.git');
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org'];
  const git = (...args) =>
    run(files, 'git', '--git-dir', repository, '--work-tree', files, ...args);
  await run(folder, 'git', 'init', '--bare', repository);
  await git('add', '--all');
  await git(...author, 'commit', '--quiet', '--no-gpg-sign', '--no-verify', '--message', 'Halo');
  return `git+${pathToFileURL(repository)}`;
}

/**
 * Packs the build that `npm test` has left. The install from git shows that `prepare` makes one.
 */
export async function fromTarball(folder) {
  if (!existsSync('build')) await run(CHECKOUT, 'npm', 'run', 'build');
  await run(CHECKOUT, 'npm', 'run', 'build:command');
  const file = await run(folder, 'npm', 'pack', '--ignore-scripts', CHECKOUT);
  return install(folder, join(folder, file));
}

export async function fromGit(folder) {
  return install(folder, await publish(folder, CHECKOUT));
}

/** The real `prepare` step around a build that takes no time. Its command prints "built". */
export async function standInFromGitGlobally(folder) {
  const files = join(folder, 'files');
  const { name, version, type, bin, scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
  const builds = { build: 'mkdir dist', 'build:command': `cp command.sh ${bin.halo}` };
  const manifest = { name, version, type, bin, scripts: { ...scripts, ...builds } };
  cpSync('scripts/prepare-package.js', join(files, 'scripts/prepare-package.js'));
  writeFileSync(join(files, 'command.sh'), '#!/bin/sh\necho built\n');
  writeFileSync(join(files, 'package.json'), JSON.stringify(manifest));
  return install(folder, await publish(folder, files), '--global');
}
