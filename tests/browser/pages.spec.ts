import { audit, expectToFit } from '../support/audit';
import { expect, test } from '../support/phone';
import { person, samples } from '../support/records';
import { builtRoutes } from '../support/routes';
import { seed } from '../support/seed';

/** These run a camera, and are audited in their own tests. */
const LIVE = ['try/', 'app/whisper/', 'app/person/photos/'];

/** A link within the app is much quicker than a load. */
function follow(href) {
  const link = document.body.appendChild(Object.assign(document.createElement('a'), { href }));
  link.click();
  link.remove();
}

async function onEveryPage(page, language, check) {
  const sam = person('Sam', {
    note: 'your neighbour',
    clothes: 'green parka',
    whereMet: 'The lift',
  });
  await seed(page, [sam, ...samples()]);
  await expect(page.getByRole('searchbox')).toBeVisible();
  for (const route of builtRoutes().filter((route) => !LIVE.includes(route))) {
    const path = `/${language === 'en' ? '' : `${language}/`}${route}`;
    await page.evaluate(follow, path + (route.startsWith('app/person/') ? '#sam' : ''));
    await page.waitForURL((url) => url.pathname === path);
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    await expect(page.locator('h1')).toBeVisible();
    await check(page, `${language} ${route}`);
  }
}

test(
  'every page passes axe and fits 320 px at 200% text, light and dark',
  { tag: '@full' },
  async ({ page }) => {
    test.slow();
    await onEveryPage(page, 'en', audit);
    await page.goto('no/such/page/');
    await audit(page, '404');
  },
);

test('every page fits in hi', ({ page }) => onEveryPage(page, 'hi', expectToFit));

for (const language of ['hi', 'gu']) {
  test(`every page passes axe and fits in ${language}`, { tag: '@full' }, async ({ page }) => {
    test.slow();
    await onEveryPage(page, language, audit);
  });
}
