/** Holds the built site to what its privacy page says. */
import { readdirSync } from 'node:fs';
import {
  addPerson,
  button,
  caption,
  field,
  firstRun,
  openLive,
  openPerson,
  tap,
} from '../support/journeys';
import { expect, sitting, test } from '../support/phone';

const FIX = 'in src/lib/features/welcome/privacy/disclosure.ts';
/** What any file server sends. They say nothing of privacy. */
const PLUMBING =
  /^(cache-control|connection|content-(encoding|length|type)|date|etag|keep-alive|last-modified|vary)$/;

const files = () =>
  readdirSync(process.env.BUILD_DIR ?? 'build', { recursive: true }).map(
    (file) => `/${file.replaceAll('\\', '/')}`,
  );
const pages = () =>
  files()
    .filter((file) => file.endsWith('.html'))
    .map((file) => file.replace(/index\.html$/, ''));
const sorted = (items) => [...new Set(items)].sort();
const rulesIn = (policy) => policy.split(';').map((rule) => rule.trim());

async function declared(page, section) {
  await page.goto('privacy/');
  return page.locator(`#${section} code`).allTextContents();
}

test('the privacy page lists every page that is built', async ({ page }) => {
  const built = pages().map((path) =>
    path.replace(/^\/(hi|gu)\//, '/').replace(/^\/app\/.*/, '/app/'),
  );
  expect(sorted(await declared(page, 'pages')), `Give each page a line in PAGES, ${FIX}`).toEqual(
    sorted(built),
  );
});

test('the privacy page lists the headers that are sent', async ({ page, request }) => {
  const lines = await declared(page, 'headers');
  const { 'content-security-policy': policy, ...others } = Object.fromEntries(
    lines.map((line) => line.split(': ')).map(([name, value]) => [name.toLowerCase(), value]),
  );
  const worker = files().find((file) => /workers\/.*\.js$/.test(file));
  for (const path of ['/', '/hi/app/', worker]) {
    const headers = Object.entries((await request.get(`.${path}`)).headers());
    const { 'content-security-policy': sent, ...rest } = Object.fromEntries(
      headers.filter(([name]) => !PLUMBING.test(name)),
    );
    expect(rest, `The headers of ${path} differ from HEADERS, ${FIX}`).toEqual(others);
    expect(rulesIn(sent)).toEqual(expect.arrayContaining(rulesIn(policy)));
    const sources = rulesIn(sent).flatMap((rule) => rule.split(' ').slice(1));
    expect(
      sources.filter((source) => !/^('.+'|blob:|data:)$/.test(source)),
      'The page says that no other site is allowed',
    ).toEqual([]);
  }
  for (const path of pages()) {
    const html = await (await request.get(`.${path}`)).text();
    expect(html, `${path} must carry the policy itself`).toMatch(
      /<meta http-equiv[^>]*connect-src 'self';/,
    );
  }
});

test.describe('installed', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a day with Halo asks for and stores only what the privacy page lists', async ({
    page,
    context,
    baseURL,
  }) => {
    const requests = await declared(page, 'requests');
    const stores = await declared(page, 'stores');
    const own = new Set([...files(), ...pages()].map((path) => `GET ${path}`));
    const seen = [];
    const beyondOwnFiles = () => sorted(seen.filter((request) => !own.has(request)));
    context.on('request', (request) => {
      const url = request.url().split('#')[0];
      if (url.startsWith('http')) seen.push(`${request.method()} ${url.replace(baseURL, '')}`);
    });

    await firstRun(page);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
    await addPerson(page, 'Sam', { note: 'your neighbour', pose: sitting(page, 'raj') });
    await tap(page, 'Try Whisper mode');
    await expect(caption(page)).toContainText('Sam, your neighbour.');
    for (const path of pages().filter((path) => !/^\/(hi|gu)\/|whisper/.test(path))) {
      await page.goto(`.${path}`);
      await expect(page.locator('h1').first()).not.toHaveText('Opening Halo…');
    }
    expect(seen.some((request) => request.startsWith('GET /models/'))).toBe(true);
    expect(beyondOwnFiles(), 'With Enhanced mode off, Halo only fetches its own files').toEqual([]);

    await page.goto('app/settings/enhanced/');
    await tap(page, 'See what would leave');
    await tap(page, 'Turn on Enhanced mode');
    await expect(page.getByRole('alert')).toBeVisible();
    expect(beyondOwnFiles(), `Requests differ from REQUESTS, ${FIX}`).toEqual(
      sorted(requests.filter((request) => !request.startsWith('GET'))),
    );

    await page.goto('app/');
    await openPerson(page, 'Sam');

    await page.evaluate(() => {
      // A full disk, on which a removal must still work.
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
    });
    await tap(page, 'Withdraw and remove');
    await button(page.getByRole('dialog'), 'Withdraw and remove').click();
    await expect(button(page, 'Try with sample people')).toBeVisible();
    await openLive(page, 'helper/');
    await field(page, 'Name').fill('Uma');

    const kept = await page.evaluate(async () => [
      ...(await indexedDB.databases()).map(({ name }) => `IndexedDB ${name}`),
      ...Object.keys(localStorage).map((key) => `localStorage ${key}`),
      ...Object.keys(sessionStorage).map((key) => `sessionStorage ${key}`),
    ]);
    expect(sorted(kept), `What is stored differs from STORES, ${FIX}`).toEqual(sorted(stores));
    const cached = await page.evaluate(async () => {
      const keys = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
      return (await Promise.all(keys)).flat().map(({ url }) => `GET ${url.slice(origin.length)}`);
    });
    expect(cached).toContain('GET /app/');
    expect(
      cached.filter((request) => !own.has(request)),
      'Caches hold only own files',
    ).toEqual([]);
    expect(await context.cookies()).toEqual([]);
  });
});

test('the three pages read without JavaScript, in each language', async ({ anotherPhone }) => {
  const plain = await anotherPhone({ javaScriptEnabled: false });
  const titles = {
    '': ['Privacy', 'Terms', 'Safety'],
    'hi/': ['प्राइवेसी', 'शर्तें', 'सुरक्षा'],
    'gu/': ['ગોપનીયતા', 'શરતો', 'સલામતી'],
  };
  for (const [language, names] of Object.entries(titles)) {
    await plain.goto(`${language}safety/`);
    await expect(plain.locator('ol > li')).toHaveCount(6);
    for (const name of names) {
      await tap(plain, name);
      await expect(plain.locator('h1')).toHaveText(name);
    }
  }
});
