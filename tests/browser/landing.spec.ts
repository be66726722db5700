import { serveSite } from '../../scripts/site/serve-build';
import { openLive, spoken } from '../support/journeys';
import { expect, test } from '../support/phone';

test('a note becomes a whisper, survives a switch of language, and only that is stored', async ({
  page,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await openLive(page, '/');
  await page.getByLabel('Name', { exact: true }).fill('Priya');
  await page.getByLabel('How you know them').fill('my <b>dentist</b>');
  const line = 'This is Priya, your <b>dentist</b>.';
  await expect(page.getByText(line)).toBeVisible();
  expect(await spoken(page)).toEqual([]);
  await page.getByRole('button', { name: 'Hear it' }).click();
  await expect.poll(() => spoken(page)).toEqual([line]);
  expect(requests.filter((url) => /models|worker|devanagari|gujarati/.test(url))).toEqual([]);

  await page.getByRole('link', { name: 'हिन्दी' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'hi');
  await expect(page.getByText(line)).toHaveAttribute('lang', 'en');
  const stored = await page.evaluate(async () => [
    ...Object.values(localStorage),
    ...(await indexedDB.databases()),
    ...(await caches.keys()),
    ...(await navigator.serviceWorker.getRegistrations()),
  ]);
  expect(stored).toEqual(['{"language":"hi"}']);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('it reads in full, and describes itself in each language', async ({ page, request }) => {
    await page.goto('/');
    await expect(page.getByText('This is Sam, your neighbour with the old bicycle.')).toBeVisible();
    await page.getByText('What if I lose my phone?').click();
    await expect(page.getByText('no server has a copy')).toBeVisible();
    const links = await page
      .getByRole('link')
      .evaluateAll((all) => all.map((a) => a.getAttribute('href')));
    expect(links).toEqual(
      expect.arrayContaining([
        '/app/',
        '/try/',
        '/app/practice/#samples',
        '/privacy/',
        '/terms/',
        '/safety/',
      ]),
    );

    await page.getByRole('link', { name: 'ગુજરાતી' }).click();
    await expect(page).toHaveTitle(/ચહેરા/);
    await expect(page.locator('meta[name=description]')).toHaveAttribute('content', /ચહેરા/);
    await expect(page.locator('link[hreflang=hi]')).toHaveAttribute('href', /\/hi\/$/);
    const image = await page.locator('meta[property="og:image"]').getAttribute('content');
    expect((await request.get(new URL(image, page.url()).pathname)).headers()['content-type']).toBe(
      'image/png',
    );
  });
});

for (const [folder, tag] of [['build'], ['.svelte-kit/under-halo', '@full']]) {
  test(
    `a wrong address gets a 404 with a way on, from ${folder}`,
    { tag },
    async ({ anotherPhone }) => {
      const site = await serveSite(folder);
      try {
        const page = await anotherPhone({ baseURL: site.url });
        expect((await page.goto('no/such/page/')).status()).toBe(404);
        await expect(page.getByRole('heading')).toHaveCount(3);
        await page.getByRole('link', { name: 'होम पेज पर जाएँ' }).click();
        await expect(page).toHaveURL(`${site.url}hi/`);
      } finally {
        site.stop();
      }
    },
  );
}
