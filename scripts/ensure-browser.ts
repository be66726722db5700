/**
 * Makes sure that there is a Chromium for the tests and benchmarks, or says in one line how to get
 * one.
 */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findHeadlessShell } from '../tests/support/chromium';

/** In order. The first fails at once where it isn't allowed, or the system isn't Debian's kind. */
const INSTALLERS = [
  'apt-get update -qq && apt-get install -y -qq chromium',
  'playwright install chromium --no-shell',
];

const hasBrowser = (): boolean => existsSync(findHeadlessShell() ?? chromium.executablePath());

function fail(why: string): never {
  console.error(why);
  process.exit(1);
}

if (!hasBrowser()) {
  const { CHROMIUM_PATH } = process.env;
  if (CHROMIUM_PATH) fail(`CHROMIUM_PATH is ${CHROMIUM_PATH}, but there is no such file.`);

  console.log('There is no Chromium here. Trying to install one, which can take a few minutes.');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const command of INSTALLERS) {
    if (!hasBrowser()) spawnSync(command, { shell: true, stdio: 'ignore', env });
  }
  if (!hasBrowser()) {
    fail(
      'The tests need Chromium: install it (on Debian, sudo apt-get install chromium), or set CHROMIUM_PATH.',
    );
  }
}
