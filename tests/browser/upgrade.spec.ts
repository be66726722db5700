/** A browser profile that the released build made opens whole in this build, on the same origin. */
import { chromium } from '@playwright/test';
import { serveSite } from '../../scripts/site/serve-build';
import { openSite } from '../../server/site';
import { findHeadlessShell, launchOptions } from '../support/chromium';
import {
  button,
  caption,
  field,
  heading,
  openPerson,
  savesDone,
  spokenLines,
  tap,
} from '../support/journeys';
import { equip, expect, face, show, test } from '../support/phone';
import { hasCommit, releasedBuild } from '../support/released-build';

const RELEASE = 'ced2cea';
const PASSCODE = 'café 42';

async function tapEach(page, ...names) {
  for (const name of names) await tap(page, name);
}

/** The steps of that release's own screens. They must not follow later changes to the app. */
async function useReleasedHalo(page) {
  await page.goto('app/');
  await tap(page, 'Continue');
  await expect(heading(page, 'Three steps')).toBeVisible();
  await tapEach(page, 'Continue', 'I understand', 'Skip for now', 'Yes', 'Add someone');

  await field(page, 'Name').fill('Sam');
  await tap(page, 'Continue');
  await field(page, 'How you know them').fill('my neighbour');
  await show(page, [face('raj')]);
  await tapEach(page, 'Continue', 'They already said yes', 'Record their yes', 'Continue');
  for (const count of [1, 2, 3]) {
    await button(page, 'Take photo').click({ timeout: 60_000 });
    await expect(page.getByText(new RegExp(`${count} photos? taken`))).toBeVisible();
  }
  await tap(page, 'Continue');
  await field(page, 'Clothes').fill('green parka');
  await tapEach(
    page,
    'Add Sam',
    'Back to People',
    'Practice',
    'Start practising',
    "I've thought, show me",
    'I knew it',
    'Continue',
  );
  const nextDue = await page.getByText('The next is due on').innerText();

  await tap(page, 'People');
  await openPerson(page, 'Sam');
  await tap(page, 'Type a note');
  await field(page, 'Your note').fill('Sam has a dog called Biscuit.');
  await tapEach(page, 'Save', 'People', 'Add someone');
  await field(page, 'Name').fill('मीरा');
  await tap(page, 'Continue');
  await field(page, 'How you know them').fill('मेरी पड़ोसन');
  await tapEach(page, 'Continue', 'Ask by link or QR code', 'Copy');
  await expect(page.getByText('Copied, and ready to paste.')).toBeVisible();
  const request = (await page.evaluate(() => navigator.clipboard.readText())).split('\n').at(-1);

  await page.goto('app/settings/voice/');
  await field(page, 'Speed').fill('0.7');
  await savesDone(page);
  await page.goto('app/settings/display/');
  await field(page, 'Bigger text').check();
  await savesDone(page);
  await page.goto('app/settings/offline/');
  await expect(page.getByText('Whisper mode works offline too')).toBeVisible({ timeout: 60_000 });
  await expect(page.getByText('opens with no connection')).toBeVisible({ timeout: 60_000 });
  await page.goto('app/settings/lock/');
  for (const name of ['New passcode', 'Type it again']) await field(page, name).fill(PASSCODE);
  await tap(page, 'Set the passcode');
  await expect(page.getByText('The lock is on.')).toBeVisible();
  return { nextDue, request };
}

async function unlock(page) {
  await field(page, 'Passcode').fill(PASSCODE);
  await tap(page, 'Unlock');
}

test(
  `a profile made by ${RELEASE} opens whole after the update`,
  { tag: '@full' },
  async ({ faults, viewport }) => {
    test.skip(!hasCommit(RELEASE), `This clone lacks commit ${RELEASE}`);
    test.setTimeout(900_000);
    const released = openSite(releasedBuild(RELEASE));
    const host = await serveSite();

    async function startBrowser() {
      const context = await chromium.launchPersistentContext(test.info().outputPath('profile'), {
        ...launchOptions(),
        executablePath: findHeadlessShell(),
        baseURL: host.url,
        viewport,
        serviceWorkers: 'allow',
        permissions: ['clipboard-read', 'clipboard-write'],
      });
      await equip(context, host.url, faults);
      return context.newPage();
    }

    host.intercept = (request, response) => !released.serve(request, response);
    const before = await startBrowser();
    const { nextDue, request } = await useReleasedHalo(before);
    const shellsOn = (page) =>
      page.evaluate(async () => (await caches.keys()).filter((name) => name.includes('shell')));
    const [oldShell] = await shellsOn(before);
    await before.context().close();

    host.intercept = undefined;
    const page = await startBrowser();

    await test.step('the update waits for Reload, and then works with the server stopped', async () => {
      await page.goto('app/');
      await unlock(page);
      await expect(button(page, 'Reload')).toBeVisible({ timeout: 60_000 });
      await Promise.all([page.waitForEvent('load'), tap(page, 'Reload')]);
      await expect.poll(() => shellsOn(page)).toEqual([expect.not.stringContaining(oldShell)]);
      host.stop();
    });

    await test.step('the display settings, the lock and a request that is still out', async () => {
      await page.goto(request);
      await expect(page.locator('html')).toHaveCSS('font-size', '20px');
      await page.getByRole('checkbox').last().check();
      await tapEach(page, 'I agree', 'Copy');
      await expect(page.getByText('Copied, and ready to paste.')).toBeVisible();
      await page.goto(
        (await page.evaluate(() => navigator.clipboard.readText())).split('\n').at(-1),
      );
      await unlock(page);
      await expect(heading(page, 'मीरा said yes')).toBeVisible();
      await tap(page, 'Back');
      expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['halo-look']);
    });

    await test.step('the person, their photos, their note and their practice', async () => {
      await page.goto('app/');
      await unlock(page);
      await openPerson(page, 'Sam');
      await expect(page.getByRole('definition')).toHaveText(['green parka']);
      await expect(page.getByRole('img', { name: /^Photo \d/ })).toHaveCount(3);
      await expect(page.getByText('Had already said yes')).toBeVisible();
      await page.getByRole('link', { name: /1 question/ }).click();
      await tap(page, 'Show answer');
      await expect(page.getByRole('figure')).toContainText('a dog called Biscuit');
      await tap(page, 'Practice');
      await expect(page.getByText(nextDue)).toBeVisible();
    });

    await test.step('their face, the earbud check and the voice', async () => {
      await show(page, [face('raj')]);
      await tap(page, 'Whisper');
      await expect(caption(page)).toContainText('Sam, your neighbour.', { timeout: 60_000 });
      await expect
        .poll(() => spokenLines(page))
        .toMatchObject([{ text: 'Sam, your neighbour.', rate: 0.7 }]);
    });
    await page.context().close();
  },
);
