import { readFileSync } from 'node:fs';
import { launchOptions, SOFTWARE_WEBGL } from '../support/chromium';
import { addPerson, caption, inPage, spokenLines, tap } from '../support/journeys';
import { expect, face, show, sitting, test, watchCaptions } from '../support/phone';
import { seed } from '../support/seed';

test.use({ launchOptions: launchOptions(SOFTWARE_WEBGL) });

test(
  'somebody added on WASM is named on WebGL once that is quicker, and a lost context clears the name',
  { tag: '@full' },
  async ({ page }) => {
    test.slow();
    const slowly = { timeout: 120_000 };
    await seed(page);
    // Halo gives up on a short line after a few seconds, which one read on this GPU can take.
    const note = 'the neighbour from the floor above who waters the plants in summer';
    const line = `Sam, ${note}.`;
    await addPerson(page, 'Sam', { note, pose: sitting(page, 'raj') });

    // From now on there is a GPU, which the worker's clock says is quicker than WASM.
    await page.context().route(/workers\/.*\.js$/, async (route) => {
      const response = await route.fetch();
      const clock = `{ let now = 0;
      performance.now = () => (now += self._tfengine?.backendName === 'wasm' ? 100 : 10); }`;
      const body = readFileSync(inPage('pose-as-gpu').path) + clock + (await response.text());
      await route.fulfill({ response, body });
    });
    await page.goto('app/');
    await show(page, [face('raj')]);
    await page.evaluate(() => (window.outputs.lineMs = 600_000));
    await tap(page, 'Whisper');
    await expect(caption(page)).toHaveText(line, slowly);

    await expect(page.locator('[data-backend]')).toHaveAttribute('data-backend', 'webgl');
    const captions = await watchCaptions(page);
    // Lost in the middle of a read, whose results are then garbage.
    await page.workers()[0].evaluate(() => {
      const loser = self.gl.getExtension('WEBGL_lose_context');
      self.gl.readPixels = () => loser.loseContext();
    });
    await expect
      .poll(() => spokenLines(page), slowly)
      .toContainEqual(expect.objectContaining({ text: line, cut: true }));
    await expect.poll(captions, slowly).toContainEqual(expect.stringContaining('Could be Sam?'));
    await expect(caption(page)).toHaveText(line);
    await expect(page.locator('[data-backend]')).toHaveAttribute('data-backend', 'wasm');
    await expect.poll(() => spokenLines(page)).toMatchObject([{ cut: true }, { cut: false }]);
  },
);
