/** A virtual screen reader in the page, and a user who goes by it and the keyboard. */
import { expect } from '@playwright/test';

const SLOWLY = { timeout: 30_000 };
export const ENTER = '\n';

export async function startScreenReader(page) {
  await page.route('**/reader.js', (route) =>
    route.fulfill({
      path: 'node_modules/@guidepup/virtual-screen-reader/lib/esm/index.browser.js',
    }),
  );
  await page.evaluate(async (url) => {
    ({ virtual: window.reader } = await import(url));
    await window.reader.start({ container: document.body });
  }, '/reader.js');
  const heard = () => page.evaluate(() => window.reader.spokenPhraseLog());
  const hears = (phrase) =>
    expect.poll(heard, SLOWLY).toContainEqual(expect.stringContaining(phrase));

  /** Tabs until the reader says `control`, uses it, and expects the reader to say `then`. */
  async function use(control, keys, then) {
    await expect(async () => {
      await page.keyboard.press('Tab');
      await expect
        .poll(
          async () => (await heard()).findLast((phrase) => !/^(polite|assertive)/.test(phrase)),
          { timeout: 120, intervals: [20] },
        )
        .toContain(control);
    }).toPass({ ...SLOWLY, intervals: [0] });
    await page.evaluate(() => window.reader.clearSpokenPhraseLog());
    await page.keyboard.type(keys);
    if (then) await hears(then);
  }

  return { heard, hears, use };
}
