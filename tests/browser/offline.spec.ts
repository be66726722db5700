import { readFileSync } from 'node:fs';
import { serveSite } from '../../scripts/site/serve-build';
import { downloadBackup, missOneCard } from '../support/errands';
import { button, firstRun, heading, spoken, tap } from '../support/journeys';
import { messagesIn } from '../support/messages';
import { expect, storesInUse, test } from '../support/phone';
import { builtRoutes } from '../support/routes';
import { seed } from '../support/seed';

/** `npm run test:full` builds this for the base path /halo. */
const FOLDER = '.svelte-kit/under-halo';
const isModel = (path) => /\/models\/.*\.(bin|wasm)$/.test(path);

const en = messagesIn('en');

let host;
test.afterEach(() => host.stop());

async function install(anotherPhone) {
  const page = await anotherPhone({ baseURL: host.url, serviceWorkers: 'allow' });
  await seed(page);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.goto('app/settings/offline/');
  await expect(page.getByText('opens with no connection')).toBeVisible();
  return page;
}

const nextWorker = () =>
  readFileSync(`${FOLDER}/service-worker.js`, 'utf8').replace(
    /"version":"\w+"/,
    '"version":"next"',
  );

function serveWorker(script) {
  host.intercept = ({ url }, response) =>
    url.endsWith('/service-worker.js') &&
    response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(script);
}

const shellsOn = (page) =>
  page.evaluate(async () => (await caches.keys()).filter((name) => name.includes('shell')));

async function downloadModels(page) {
  await page.getByRole('button', { name: 'Download the face models' }).click();
}

test.describe('under a base path', { tag: '@full' }, () => {
  test.beforeEach(async () => (host = await serveSite(FOLDER)));

  test('with the server stopped, Halo starts, recognises, practises and backs up', async ({
    anotherPhone,
  }) => {
    // Some hosts answer a folder's address with a redirect.
    host.intercept = ({ url }, response) =>
      url === '/halo/app/help/' && response.writeHead(301, { Location: `${url}index.html` }).end();
    const page = await install(anotherPhone);
    await page.goto('app/');
    await tap(page, 'Try with sample people');
    await expect(page.getByText('Halo is ready to work offline')).toBeVisible();
    expect(host.requests.filter((path) => !path.startsWith('/halo/'))).toEqual([]);
    host.stop();

    const routes = builtRoutes(FOLDER);
    expect(routes.length).toBeGreaterThan(20);
    for (const route of routes) {
      expect((await page.goto(route || '.')).status(), route).toBe(200);
      await expect(page.locator('h1'), route).not.toHaveText(/Opening Halo|^404/);
      const links = await page
        .locator('a[href^="/"]')
        .evaluateAll((all) => all.map((link) => link.pathname));
      expect(
        links.filter((path) => !path.startsWith('/halo/')),
        route,
      ).toEqual([]);
    }

    await page.goto('app/');
    await expect(button(page, 'Use the demo camera')).toBeVisible();
    await tap(page, 'Language');
    await tap(page, 'हिन्दी');
    await expect(heading(page, 'लोग')).toBeVisible();
    await page.reload();
    await expect(page).toHaveURL(`${host.url}hi/app/`);
    await tap(page, 'डेमो कैमरा चलाएँ');
    await expect
      .poll(() => spoken(page), { timeout: 45_000 })
      .toContainEqual(expect.stringMatching(/^(आशा|राज|मेई), /));
    await expect(page.locator('[data-ring]')).toBeVisible();

    await page.goBack();
    await expect(heading(page, 'लोग')).toBeVisible();
    await tap(page, 'भाषा');
    await tap(page, 'English');
    await expect(heading(page, 'People')).toBeVisible();
    await page.goto('app/practice/#samples');
    await missOneCard(page, en);
    expect(await downloadBackup(page, en, 'four words make one')).toMatch(/^Halo backup/);
  });

  test('a broken download resumes, and an update waits for Reload and fetches no model again', async ({
    anotherPhone,
  }) => {
    const page = await install(anotherPhone);
    const served = [];
    host.intercept = ({ url }, response) =>
      isModel(url) && (served.length < 6 ? !served.push(url) : response.writeHead(503).end());
    await downloadModels(page);
    await expect(page.getByRole('alert')).toContainText("couldn't load");
    [host.intercept, host.requests] = [undefined, []];
    await page.reload();
    // The browser's own cache could hide a second download.
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    await downloadModels(page);
    await expect(page.getByText('Whisper mode works offline too')).toBeVisible();
    expect(host.requests.filter(isModel).length).toBeGreaterThan(0);
    expect(host.requests.filter((path) => served.includes(path))).toEqual([]);

    host.requests = [];
    serveWorker(nextWorker());
    await page.reload();
    await expect(button(page, 'Reload')).toBeVisible({ timeout: 30_000 });
    await page.reload();
    await expect(button(page, 'Reload')).toBeVisible();
    expect(await shellsOn(page)).toHaveLength(2);

    await Promise.all([page.waitForEvent('load'), tap(page, 'Reload')]);
    await expect(page.getByText('Whisper mode works offline too')).toBeVisible();
    expect(await shellsOn(page)).toEqual(['halo /halo/ shell next']);
    expect(host.requests.filter((path) => isModel(path) || path.includes('/immutable/'))).toEqual(
      [],
    );
  });

  test('a tab that stays on the old release still loads its code after an update', async ({
    anotherPhone,
  }) => {
    const page = await install(anotherPhone);
    const oldTab = await page.context().newPage();
    await oldTab.goto('app/');
    await expect(button(oldTab, 'Try with sample people')).toBeVisible();

    // The next release lacks the code that neither tab has loaded, as if it had new names.
    const loadedBy = (tab) =>
      tab.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    const loaded = (await Promise.all([page, oldTab].map(loadedBy))).join();
    const newWorker = nextWorker().replace(/"([^"]*\/immutable\/chunks\/[^"]*)",/g, (all, path) =>
      loaded.includes(path) ? all : '',
    );
    serveWorker(newWorker);
    await page.reload();
    await expect(button(page, 'Reload')).toBeVisible({ timeout: 30_000 });
    await Promise.all([page.waitForEvent('load'), tap(page, 'Reload')]);
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    host.stop();

    await tap(oldTab, 'Try with sample people');
    await oldTab.getByRole('searchbox').fill('coat');
    await expect(oldTab.getByRole('listitem').first()).toContainText('Raj');

    await oldTab.close();
    await page.reload();
    await expect.poll(() => shellsOn(page)).toEqual(['halo /halo/ shell next']);
  });
});

test.describe('at the root', () => {
  test.beforeEach(async () => (host = await serveSite()));

  test('after a wipe with another tab open, Halo is kept for offline use again', async ({
    anotherPhone,
  }) => {
    const page = await install(anotherPhone);
    await (await page.context().newPage()).goto('terms/');
    await page.goto('app/data/');
    await tap(page, 'Wipe now');
    await tap(page, 'Delete everything');
    await expect(heading(page, 'Everything is deleted')).toBeVisible();

    await firstRun(page, { path: 'app/settings/offline/' });
    await expect(page.getByText('opens with no connection')).toBeVisible({ timeout: 30_000 });
    host.stop();
    await page.goto('app/');
    await expect(heading(page, 'People')).toBeVisible();
  });

  test(
    'a tab that went on from the app to the lab stores no models after a wipe',
    { tag: '@full' },
    async ({ anotherPhone }) => {
      const page = await install(anotherPhone);
      const lab = await page.context().newPage();
      await lab.goto('app/');
      await expect(heading(lab, 'People')).toBeVisible();
      await lab.evaluate(() =>
        document.body
          .appendChild(Object.assign(document.createElement('a'), { href: '../lab/' }))
          .click(),
      );
      await page.goto('app/data/');
      await tap(page, 'Wipe now');
      await tap(page, 'Delete everything');
      await expect(heading(page, 'Everything is deleted')).toBeVisible();

      const worker = lab.waitForEvent('worker');
      await tap(lab, en.demo_camera_use);
      await worker;
      expect(await storesInUse(lab)).toEqual([]);
    },
  );
});
