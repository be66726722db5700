import { button, caption, heading, openLive, spokenLines, tap } from '../support/journeys';
import { messagesIn } from '../support/messages';
import { expect, storesInUse, test } from '../support/phone';
import { chosenSettings, samples } from '../support/records';
import { seed } from '../support/seed';

const arrive = (page, path) => page.goto(path, { waitUntil: 'commit' });

test('a tapped language is remembered from any page but a guest’s, and an address changes nothing', async ({
  page,
}) => {
  await openLive(page, 'helper/');
  await tap(page, 'ગુજરાતી');
  await expect(page).toHaveURL('/gu/helper/');
  expect(await storesInUse(page)).not.toContain('halo-look');

  await openLive(page, 'terms/');
  await tap(page, 'हिन्दी');
  await expect(page).toHaveURL('/hi/terms/');
  await seed(page, [], 'gu/app/');
  await expect(heading(page, messagesIn('gu').tab_people)).toBeVisible();
  for (const route of ['', 'app/today/', 'privacy/', 'lab/']) {
    await arrive(page, route || '/');
    await expect(page).toHaveURL(`/hi/${route}`);
  }
});

test("with no choice made, an address follows the browser's language, and English can be picked", async ({
  anotherPhone,
}) => {
  const page = await anotherPhone({ locale: 'hi-IN' });
  await arrive(page, '/');
  await expect(page).toHaveURL('/hi/');
  expect(await storesInUse(page)).toEqual([]);
  await page.locator('#svelte-announcer').waitFor({ state: 'attached' });
  await tap(page, 'English');
  await expect(page).toHaveURL('/');
  await openLive(page, 'safety/');
  await expect(page).toHaveURL('/safety/');
});

test('Back keeps the place on the landing page, and every way out returns to where it was opened', async ({
  page,
}) => {
  await openLive(page, '/');
  for (const goBack of [() => page.goBack(), () => tap(page, 'Back')]) {
    await tap(page, 'Terms');
    await expect(heading(page, 'Terms')).toBeVisible();
    await goBack();
    await expect(heading(page, 'Six limits')).toBeAttached();
    await expect(page.locator('h1')).toBeFocused();
    await expect(button(page, 'Terms')).toBeInViewport();
  }

  await page.goto('app/');
  await tap(page, 'Halo in 60 seconds');
  await tap(page, 'Close');
  await expect(heading(page, "For when faces don't stick")).toBeVisible();

  await seed(page, [chosenSettings({ speed: 0.6, volume: 0.3 })], 'app/privacy/');
  await tap(page, 'Terms');
  await expect(heading(page, 'Terms')).toBeVisible();
  await page.reload();
  await page.locator('#svelte-announcer').waitFor({ state: 'attached' });
  await tap(page, 'Read this page');
  await expect
    .poll(async () => (await spokenLines(page))[0])
    .toMatchObject({ rate: 0.6, volume: 0.3 });
  await tap(page, 'Back');
  await expect(page).toHaveURL('/app/privacy/');
});

test('the guided minute shows the whole ring on low screens, and says when it has no voice', async ({
  page,
}) => {
  await page.goto('try/');
  await page.evaluate(() => (window.outputs.voices.length = 0));
  await expect(caption(page)).toContainText('Asha', { timeout: 60_000 });
  for (const [width, height] of [
    [844, 390],
    [1366, 650],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.locator('[data-ring] svg').first()).toBeInViewport({ ratio: 1 });
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/minute-${width}.png` });
  }
  await tap(page, 'Turn sound on');
  await expect(page.getByRole('alert')).toContainText('no voice');
});

test('the landing page and Data saver give one size for the models', async ({ page }) => {
  await page.goto('/');
  const [size] = (await page.getByText('face models once').innerText()).match(/up to [\d.]+\sMB/);
  await seed(page, [chosenSettings({ dataSaver: true })]);
  await tap(page, 'Whisper');
  await tap(page, 'Use the demo camera');
  await expect(page.getByRole('button', { name: size })).toBeVisible();
});

test('Back closes a round of Practice or a restore, and never does nothing', async ({ page }) => {
  const hindi = messagesIn('hi');
  await seed(page, samples(), 'app/today/');
  await tap(page, 'Practice');
  await tap(page, 'Start practising');
  await page.goBack();
  await tap(page, 'Start practising');
  await tap(page, 'Stop for now');
  await expect.poll(() => page.evaluate(() => navigation.canGoForward)).toBe(true);
  await page.goBack();
  await expect(page).toHaveURL('/app/today/');

  await page.goto('app/restore/');
  await page.locator('input[type=file]').setInputFiles('tests/fixtures/backup/backup-2.txt');
  await expect(heading(page, 'Unlock your backup')).toBeVisible();
  await tap(page, 'हिन्दी');
  await expect(heading(page, hindi.restore_unlock_title)).toBeVisible();
  await page.goBack();
  await expect(heading(page, hindi.restore_title)).toBeVisible();
  await expect(page).toHaveURL('/hi/app/restore/');
});
