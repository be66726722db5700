import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SECURITY_HEADERS } from '../../server/headers';
import { caption, heading, tap } from '../support/journeys';
import { expect, test } from '../support/phone';
import { seed } from '../support/seed';
import { fromGit, fromTarball, standInFromGitGlobally } from './installs';

let root;
const servers = [];
const emptyFolder = () => mkdtempSync(join(root, 'folder-'));

test.beforeAll(() => (root = mkdtempSync(join(tmpdir(), 'halo-package-'))));
test.afterAll(() => {
  for (const server of servers) server.kill();

  rmSync(root, { recursive: true });
});

/** Starts the command in an empty home, and resolves to its address. */
async function start(command, flags, home = emptyFolder()) {
  const server = spawn(command, ['--port', '0', '--host', '127.0.0.1', ...flags], {
    cwd: home,
    env: { PATH: process.env.PATH, HOME: home },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  servers.push(server);
  return new Promise((resolve, reject) => {
    server.stdout.once('data', (greeting) => resolve(String(greeting).match(/http\S+/)[0]));
    server.once('error', reject).once('exit', (code) => reject(new Error(`Exited with ${code}`)));
  });
}

function expectNothingSpare(command) {
  const installed = join(realpathSync(command), '../..');
  expect(readdirSync(installed)).toEqual(['LICENSE', 'README.md', 'build', 'dist', 'package.json']);
  expect(readdirSync(join(installed, '..')).filter((name) => name[0] !== '.')).toEqual(['halo']);
}

async function expectServed(page) {
  const response = await page.goto('.');
  expect(await response.headerValue('Content-Security-Policy')).toBe(
    SECURITY_HEADERS['Content-Security-Policy'],
  );
  expect(await response.headerValue('Content-Encoding')).toBe('br');
}

async function finishMinute(page) {
  await expectServed(page);
  await page.getByRole('link', { name: 'Halo in 60 seconds' }).first().click();
  await expect(heading(page, 'That was Halo')).toBeVisible({ timeout: 120_000 });
  await expect(page.getByRole('listitem')).toContainText(['Asha', 'Raj', 'No match']);
}

test('installed from npm pack, it serves the site, the models and the relay over its own HTTPS', async ({
  anotherPhone,
}) => {
  const command = await fromTarball(emptyFolder());
  expectNothingSpare(command);
  const home = emptyFolder();
  const baseURL = await start(command, ['--https', '--relay'], home);
  expect(readdirSync(join(home, '.local/state/halo'))).toEqual([
    'certificate.pem',
    'relay-usage.json',
  ]);

  const { port } = new URL(baseURL);
  expect(
    spawnSync(command, ['--port', port, '--host', '127.0.0.1'], { encoding: 'utf8' }),
  ).toMatchObject({
    status: 1,
    stderr: `Port ${port} is in use. Choose another with --port or PORT.\n`,
  });

  const page = await anotherPhone({ baseURL, ignoreHTTPSErrors: true });
  await expectServed(page);
  await page.goto('try/');
  await expect(caption(page)).toContainText('Asha, your neighbour', { timeout: 60_000 });
  await seed(page, [], 'app/settings/enhanced/');
  await tap(page, 'See what would leave');
  const check = page.waitForResponse('**/relay/v1');
  await tap(page, 'Turn on Enhanced mode');
  expect((await check).status()).toBe(200);
});

test("a global install from git outlives npm's temporary clone", async () => {
  const command = await standInFromGitGlobally(emptyFolder());
  expect(execFileSync(command, { encoding: 'utf8' })).toBe('built\n');
});

test('installed from git, it runs the guided minute', async ({ anotherPhone }) => {
  const command = await fromGit(emptyFolder());
  expectNothingSpare(command);
  await finishMinute(await anotherPhone({ baseURL: await start(command, []) }));
});
