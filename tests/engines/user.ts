import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { By } from 'selenium-webdriver';
import { serveSite } from '../../scripts/site/serve-build';
import { inPage } from '../support/journeys';
import { plant } from '../support/plant';
import { earbudAnswer } from '../support/records';
import { sidewaysOverflow } from '../support/wcag';
import { ENGINES } from './drivers';

/** What a user does, by WebDriver. */
function userOf(driver, engine, site) {
  const run = (script, ...values) => driver.executeScript(script, ...values);
  const patiently = (step) => expect(step).toPass({ timeout: 30_000, intervals: [200] });
  const find = (path) => driver.findElement(By.xpath(path));
  const labelled = (label) => `//label[normalize-space()="${label}"]`;

  async function click(path) {
    // Halo takes a quicker second tap on one spot for half of a double tap.
    await patiently(async () =>
      expect(await run('return document.documentElement.className')).not.toContain('just-tapped'),
    );
    await patiently(async () => {
      const control = await find(path);
      await run('arguments[0].scrollIntoView({ block: "center" })', control);
      expect(await control.isEnabled()).toBe(true);
      await control.click();
    });
  }

  const expectNoFaults = async () => expect(await run('return window.faults ?? []')).toEqual([]);

  return {
    run,
    expectNoFaults,
    tap: (label) =>
      click(
        `(//*[self::a or self::button][normalize-space()="${label}" or .//*[normalize-space()="${label}"]])[last()]`,
      ),
    tick: (label) => click(labelled(label)),
    type: (label, text) => patiently(() => find(`//*[@id=${labelled(label)}/@for]`).sendKeys(text)),
    async choose(name, contents) {
      const file = test.info().outputPath(name);
      writeFileSync(file, contents);
      await patiently(() => find('//input[@type="file"]').sendKeys(file));
    },
    /** Starts with a vault, as if the tour were over and these people had been added. */
    async seed(...records) {
      await driver.get(`${site.url}404.html`);
      await run(plant, [earbudAnswer(), ...records]);
    },
    async sees(words) {
      await patiently(async () =>
        expect(await run('return document.body.innerText')).toContain(words),
      );
      expect(await run(sidewaysOverflow), `"${words}" overflows sideways`).toBe(0);
      const folder = process.env.SCREENSHOTS;
      if (folder)
        writeFileSync(
          `${folder}/${engine}-${words.replace(/\W+/g, '-')}.png`,
          await driver.takeScreenshot(),
          'base64',
        );
    },
    async open(path) {
      await expectNoFaults();
      await driver.get(site.url + path);
      await patiently(() => find('//*[@id="svelte-announcer"]'));
      // WebKit would otherwise collect these at any moment, and the stand-ins with them.
      await run(() => void (window.kept = [navigator.mediaDevices, speechSynthesis]));
      for (const standIn of ['camera', 'outputs'])
        await run(readFileSync(inPage(standIn).path, 'utf8'));
      await run(() => {
        window.faults = [];
        addEventListener('error', ({ message }) => window.faults.push(message));
        addEventListener('unhandledrejection', ({ reason }) => window.faults.push(String(reason)));
        console.error = (error) => window.faults.push(String(error));
      });
    },
  };
}

/** Declares a test for each engine, in a new profile. Any error in a page fails it. */
export function inEachEngine(title, journey) {
  for (const [engine, start] of Object.entries(ENGINES)) {
    test(`${engine}: ${title}`, async () => {
      const [site, { driver, stop }] = [await serveSite(), await start()];
      const user = userOf(driver, engine, site);
      try {
        await driver.manage().window().setRect({ width: 500, height: 900 });
        await journey(user, site);
        await user.expectNoFaults();
      } catch (error) {
        console.error(await user.run('return [window.faults, document.body.innerText]'));
        throw error;
      } finally {
        site.stop();
        await stop();
      }
    });
  }
}
