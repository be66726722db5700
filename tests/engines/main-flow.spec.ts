import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { By } from 'selenium-webdriver';
import { serveSite } from '../../scripts/site/serve-build';
import { openWithNode } from '../support/backup-file';
import { inPage } from '../support/journeys';
import { face, POSES } from '../support/phone';
import { sidewaysOverflow } from '../support/wcag';
import { ENGINES } from './drivers';

const PASSPHRASE = 'four words make one';

/** What a user does, by WebDriver. */
function userOf(driver, engine) {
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

  return {
    run,
    tap: (label) =>
      click(
        `(//*[self::a or self::button][normalize-space()="${label}" or .//*[normalize-space()="${label}"]])[last()]`,
      ),
    tick: (label) => click(labelled(label)),
    type: (label, text) => patiently(() => find(`//*[@id=${labelled(label)}/@for]`).sendKeys(text)),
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
    async open(url) {
      await driver.get(url);
      await patiently(() => find('//*[@id="svelte-announcer"]'));
      for (const standIn of ['camera', 'outputs'])
        await run(readFileSync(inPage(standIn).path, 'utf8'));
      await run(() => {
        window.faults = [];
        // WebKit would otherwise collect these, and the stand-ins with them.
        window.kept = [navigator.mediaDevices, speechSynthesis];
        addEventListener('error', ({ message }) => window.faults.push(message));
        addEventListener('unhandledrejection', ({ reason }) => window.faults.push(String(reason)));
        console.error = (error) => window.faults.push(String(error));
      });
    },
  };
}

for (const [engine, start] of Object.entries(ENGINES)) {
  test(`${engine}: the landing page, the guided minute, adding, Whisper mode, Practice and a backup`, async () => {
    const [site, { driver, stop }] = [await serveSite(), await start()];
    const { run, tap, tick, type, sees, open } = userOf(driver, engine);
    try {
      await driver.manage().window().setRect({ width: 500, height: 900 });
      await open(site.url);
      await sees('A quiet word about');
      await tap('Halo in 60 seconds');
      await sees('A solid ring: Halo is sure');
      await sees('That was Halo');

      await tap('Start with my own people');
      for (const [title, label] of [
        ["For when faces don't stick", 'Continue'],
        ['Three steps', 'Continue'],
        ['The promise', 'I understand'],
        ['How can Halo help', 'Skip for now'],
        ['Earbud check', 'Play the test'],
      ]) {
        await sees(title);
        await tap(label);
      }
      await tap('Yes');
      await tap('Add someone');
      await type('Name', 'Sam');
      await tap('Continue');
      await type('How you know them', 'my neighbour');
      await tap('Continue');
      await tap('Hand the phone to Sam');
      await tick("I'm Sam, and I agree");
      await tap('I agree');
      await tap('I have my phone back');
      for (const shot of [0, 1, 2]) {
        await run('return camera.show(arguments[0])', [face('raj', { pose: POSES[shot] })]);
        // The new pose takes a few frames to reach the video, most of all in WebKit.
        const playedTime = () => run('return document.querySelector("video")?.currentTime ?? 0');
        await expect.poll(playedTime).toBeGreaterThan((await playedTime()) + 1);
        await sees(shot === 0 ? 'Good light' : 'Now');
        await tap('Take photo');
        await sees(`${shot + 1} photo`);
      }
      await tap('Continue');
      await type('Clothes', 'green parka');
      await tap('Add Sam');
      await tap('Try Whisper mode');
      await sees('Sam, your neighbour.');
      await expect
        .poll(() => run('return outputs.spoken.at(-1).text'))
        .toBe('Sam, your neighbour.');
      expect(await run('return faults')).toEqual([]);

      await open(`${site.url}app/practice/`);
      await tap('Start practising');
      await tap('Next');
      await type('Type their name', 'sam');
      await tap('Check');
      await sees("That's right.");
      await tap('I knew it');
      await sees('Nothing is due today');

      await tap('Settings');
      await tap('Backups');
      await tap('Make a backup');
      await type('Passphrase', PASSPHRASE);
      await type('Passphrase again', PASSPHRASE);
      await tap('Lock the backup');
      await sees('Now keep it somewhere safe');
      await run(() => {
        URL.createObjectURL = (file) => void (window.saved = file);
        HTMLAnchorElement.prototype.click = () => {};
      });
      await tap('Download the file');
      const { records } = openWithNode(await run('return saved.text()'), PASSPHRASE);
      expect(records.map(({ kind }) => kind)).toEqual(
        expect.arrayContaining(['person', 'photos', 'tries']),
      );
      expect(await run('return faults')).toEqual([]);
    } catch (error) {
      console.error(await run('return [window.faults, document.body.innerText]'));
      throw error;
    } finally {
      site.stop();
      await stop();
    }
  });
}
