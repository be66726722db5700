/**
 * A browser profile that a released build made opens whole in this build, on the same origin. The
 * steps that drive the releases are frozen in support/releases. Those here follow today's screens.
 */
import { chromium } from '@playwright/test';
import { serveSite } from '../../scripts/site/serve-build';
import { openSite } from '../../server/site';
import { findHeadlessShell, launchOptions } from '../support/chromium';
import { downloaded } from '../support/errands';
import {
  button,
  caption,
  confirmEarbud,
  field,
  heading,
  openPerson,
  savesDone,
  spokenLines,
  tap,
} from '../support/journeys';
import { messagesIn } from '../support/messages';
import { equip, expect, show, test as base } from '../support/phone';
import { hasCommit, releasedBuild } from '../support/released-build';
import * as ced2cea from '../support/releases/ced2cea';
import * as ebe81b4 from '../support/releases/ebe81b4';
import { releasedKinds, storedKinds } from '../support/releases/ebe81b4-vault';
import { DEVICES, drawing, fetchUpdate, PASSCODE } from '../support/releases/steps';

/** Read from the messages, because a check for its absence would pass on outdated words. */
const DAMAGE_NOTICE = messagesIn('en').damage_found;

/** The phone's clock starts here, so that no midnight passes and no restored record has expired. */
const NOON = Date.parse('2026-12-30T12:00');

const test = base.extend({
  /** One browser profile, and a site on which this build takes the place of a release. */
  phone: async ({ faults, viewport }, use, testInfo) => {
    const host = await serveSite();
    const clockOffset = NOON - Date.now();
    let context;

    async function restartBrowser() {
      await context?.close();
      context = await chromium.launchPersistentContext(testInfo.outputPath('profile'), {
        ...launchOptions(),
        executablePath: findHeadlessShell(),
        baseURL: host.url,
        viewport,
        serviceWorkers: 'allow',
        permissions: ['clipboard-read', 'clipboard-write'],
      });
      await context.clock.setSystemTime(Date.now() + clockOffset);
    }

    await use({
      async startWithRelease(commit) {
        base.skip(!hasCommit(commit), `This clone lacks commit ${commit}`);
        const released = openSite(releasedBuild(commit));
        host.intercept = (request, response) => !released.serve(request, response);
        await restartBrowser();
        await context.addInitScript(DEVICES);
        return context.newPage();
      },
      async restartWithThisBuild() {
        await restartBrowser();
        host.intercept = undefined;
        await equip(context, host.url, faults);
        return context.newPage();
      },
      stopServer: () => host.stop(),
    });
    await context?.close();
    host.stop();
  },
});

// A first run installs and builds each release.
test.describe.configure({ timeout: 900_000 });

async function openUnlocked(page, path) {
  await page.goto(path);
  await field(page, 'Passcode').fill(PASSCODE);
  await tap(page, 'Unlock');
}

const shellsOn = (page) =>
  page.evaluate(async () => (await caches.keys()).filter((name) => name.includes('shell')));

function expectShellReplaced(page, oldShell) {
  return expect.poll(() => shellsOn(page)).toEqual([expect.not.stringContaining(oldShell)]);
}

/** Runs in the page, and counts the sounds that play to their end. */
function countSoundsPlayed() {
  const { play } = HTMLMediaElement.prototype;
  window.soundsPlayed = 0;
  HTMLAudioElement.prototype.play = function () {
    this.addEventListener('pause', () => this.ended && window.soundsPlayed++, { once: true });
    return play.call(this);
  };
}

test('a profile made by ced2cea opens whole', { tag: '@full' }, async ({ phone }) => {
  const before = await phone.startWithRelease('ced2cea');
  const { nextDue, request } = await ced2cea.makeProfile(before);
  const [oldShell] = await shellsOn(before);
  const page = await phone.restartWithThisBuild();

  await test.step('the update waits for Reload, and then works with the server stopped', async () => {
    await fetchUpdate(page);
    await ced2cea.acceptUpdate(page);
    await expectShellReplaced(page, oldShell);
    phone.stopServer();
  });

  await test.step('the display settings, the lock and a request that is still out', async () => {
    await page.goto(request);
    await expect(page.locator('html')).toHaveCSS('font-size', '20px');
    await page.getByRole('checkbox').last().check();
    await tap(page, 'I agree');
    await tap(page, 'Copy');
    await expect(page.getByText('Copied, and ready to paste.')).toBeVisible();
    const answer = (await page.evaluate(() => navigator.clipboard.readText())).split('\n').at(-1);
    await openUnlocked(page, answer);
    await expect(heading(page, 'मीरा said yes')).toBeVisible();
    await tap(page, 'Back');
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['halo-look']);
  });

  await test.step('the person, their photos, their note and their practice', async () => {
    await openUnlocked(page, 'app/');
    await openPerson(page, 'Sam');
    await expect(page.getByRole('definition')).toHaveText(['green parka']);
    await expect(page.getByRole('img', { name: /^Photo \d/ })).toHaveCount(3);
    await expect(page.getByText('Had already said yes')).toBeVisible();
    await page.getByRole('link', { name: /1 question/ }).click();
    await tap(page, 'Show answer');
    await expect(page.getByRole('figure')).toContainText('a dog called Biscuit');
    await tap(page, 'Practice');
    // The next date shows once nothing is waiting, and the note's question is.
    for (const label of ['Start practising', "I've thought, show me", 'I knew it'])
      await tap(page, label);
    await expect(page.getByText(nextDue)).toBeVisible();
  });

  await test.step('their face, the earbud check and the voice', async () => {
    await show(page, [{ url: drawing('sam') }]);
    await tap(page, 'Whisper');
    await expect(caption(page)).toContainText('Sam, your neighbour.', { timeout: 60_000 });
    await expect
      .poll(() => spokenLines(page))
      .toMatchObject([{ text: 'Sam, your neighbour.', rate: 0.7 }]);
  });
});

test('a profile made by ebe81b4 opens whole', { tag: '@full' }, async ({ phone }) => {
  const before = await phone.startWithRelease('ebe81b4');
  const { total, dueDays } = await ebe81b4.makeProfile(before);
  const [oldShell] = await shellsOn(before);
  // No profile in use holds an unfinished tour, so the next test has that kind.
  expect(await storedKinds(before)).toEqual(
    new Set(releasedKinds().filter((kind) => kind !== 'unfinished-tour')),
  );

  // A phone that is handed over offers no Reload, so the update comes with the next start.
  await fetchUpdate(await phone.restartWithThisBuild());
  const page = await phone.restartWithThisBuild();
  await page.addInitScript(countSoundsPlayed);

  await test.step('it is still locked and handed over, and works with the server stopped', async () => {
    await openUnlocked(page, 'app/');
    await expectShellReplaced(page, oldShell);
    phone.stopServer();
    await tap(page, 'Not now');
    await tap(page, 'I have my phone back');
    await expect(button(page, 'I have my phone back')).toBeHidden();
    await savesDone(page);
  });

  await test.step('nothing is lost or set aside, and no due date has moved', async () => {
    await openUnlocked(page, 'app/data/');
    // An export reads the photos, clips and voices too, which only then could show as damaged.
    await tap(page, 'Export as Markdown');
    const lines = (await downloaded(page)).split('\n');
    expect(dueDays).toHaveLength(2);
    expect(lines.filter((line) => line.includes('Next practice'))).toEqual(
      dueDays.map((day) => expect.stringContaining(day)),
    );
    await expect(page.getByText(DAMAGE_NOTICE)).toBeHidden();
    const counts = await page.getByRole('definition').allInnerTexts();
    expect(counts.reduce((sum, count) => sum + Number(count), 0)).toBe(total);
  });

  await test.step('the clips and the recorded note play', async () => {
    await openUnlocked(page, 'app/');
    await openPerson(page, 'Sam');
    await tap(page, 'Voice and sign');
    const clips = ['Their greeting', 'Their name, in their voice', 'The line'];
    for (const [index, clip] of clips.entries()) {
      await tap(page, clip);
      await expect.poll(() => page.evaluate('soundsPlayed')).toBe(index + 1);
    }
    await tap(page, 'Play the name sign');
    const sign = button(page, 'Play the name sign').locator('video');
    await expect.poll(() => sign.evaluate(({ played }) => played.length)).toBeGreaterThan(0);

    await page.getByRole('link', { name: 'Recorded' }).click();
    const parts = page.getByRole('button', { name: /^Play 0:/ });
    await parts.first().click();
    await expect.poll(() => page.evaluate('soundsPlayed')).toBe(4);
  });

  await test.step('Sam keeps his learned view, and Tia is named by hers', async () => {
    await tap(page, 'People');
    await openPerson(page, 'Sam');
    await expect(page.getByText('learned 1 more view')).toBeVisible();
    await tap(page, 'Whisper');
    for (const [name, line] of [
      ['tia', 'Tia, your dentist.'],
      ['sam', 'Sam, your neighbour.'],
    ]) {
      await show(page, [{ url: drawing(name) }]);
      await expect(caption(page)).toContainText(line, { timeout: 60_000 });
    }
  });
});

test('a tour that was left unfinished in ebe81b4 goes on', { tag: '@full' }, async ({ phone }) => {
  const before = await phone.startWithRelease('ebe81b4');
  // With no service worker, the next visit gets this build at once.
  await before.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await ebe81b4.beginTourWithRestore(before);
  expect(await storedKinds(before)).toContain('unfinished-tour');

  const page = await phone.restartWithThisBuild();
  await page.goto('app/');
  await tap(page, 'Skip for now');
  await confirmEarbud(page);
  await openPerson(page, /^Tia/);
  await expect(heading(page, 'Tia')).toBeVisible();
});
