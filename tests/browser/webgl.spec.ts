import { launchOptions, SOFTWARE_WEBGL } from '../support/chromium';
import { addPerson, caption, firstRun, spokenLines, tap } from '../support/journeys';
import { expect, face, show, test, watchCaptions } from '../support/phone';

test.use({ launchOptions: launchOptions(SOFTWARE_WEBGL) });

test('somebody added on WASM is named on WebGL, and a lost context clears the name', async ({
  page,
}) => {
  test.slow();
  const slowly = { timeout: 120_000 };
  await firstRun(page);
  await show(page, [face('raj')]);
  await addPerson(page, 'Sam');

  // Lets the test reach the context that the worker makes.
  await page.context().route(/workers\/.*\.js$/, async (route) => {
    const response = await route.fetch();
    const spy = `{ const get = OffscreenCanvas.prototype.getContext;
      OffscreenCanvas.prototype.getContext = function (kind, options) {
        const context = get.call(this, kind, options);
        if (kind === 'webgl2') self.gl ??= context;
        return context;
      } }`;
    await route.fulfill({ response, body: spy + (await response.text()) });
  });
  await page.goto('app/?backend=webgl');
  await show(page, [face('raj')]);
  await page.evaluate(() => (window.outputs.lineMs = 600_000));
  await tap(page, 'Whisper');
  await expect(caption(page)).toHaveText('Sam.', slowly);

  await expect(page.locator('[data-backend]')).toHaveAttribute('data-backend', 'webgl');
  const captions = await watchCaptions(page);
  await page.workers()[0].evaluate(() => self.gl.getExtension('WEBGL_lose_context').loseContext());
  await expect.poll(() => spokenLines(page), slowly).toMatchObject([{ text: 'Sam.', cut: true }]);
  await expect.poll(captions, slowly).toContainEqual(expect.stringContaining('Could be Sam?'));
  await expect(caption(page)).toHaveText('Sam.');
  await expect(page.locator('[data-backend]')).toHaveAttribute('data-backend', 'wasm');
  expect(await spokenLines(page)).toHaveLength(1);
});
