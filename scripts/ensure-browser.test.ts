import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';

const FAILS = 'echo "Error: refused\n    at download (index.js:1:1)" >&2; exit 1';

/** Runs the script on a machine that has only these programs. */
function runWith(programs, environment = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'halo-path-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, script] of Object.entries(programs)) {
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  const env = { PATH: folder, PLAYWRIGHT_BROWSERS_PATH: folder, ...environment };
  const command = ['--import', 'tsx', 'scripts/ensure-browser.ts'];
  return spawnSync(process.execPath, command, { env, encoding: 'utf8' });
}

it("takes the system's package where it may", () => {
  const run = runWith({
    'apt-get': '[ "$1" = update ] || : > "$PATH/chromium"',
    playwright: FAILS,
  });
  expect(run).toMatchObject({ status: 0, stderr: '' });
});

it('otherwise ends with one line that says what to install', () => {
  const run = runWith({ 'apt-get': FAILS, playwright: FAILS });
  expect(run.status).toBe(1);
  expect(run.stderr).toMatch(/^.*apt-get install chromium.*\n$/);
});

it('names a CHROMIUM_PATH that leads nowhere', () => {
  const run = runWith({}, { CHROMIUM_PATH: '/no/chromium' });
  expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining('/no/chromium') });
});
