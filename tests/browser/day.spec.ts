import {
  button,
  caption,
  field,
  firstRun,
  openPerson,
  savesDone,
  spoken,
  spokenLines,
  tap,
} from '../support/journeys';
import { expect, face, framesPass, show, test } from '../support/phone';

const CYCLE = { timeout: 45_000 };
const buzzes = (page) => page.evaluate('outputs.buzzes');
const announced = (page) => page.locator('main > [aria-live]');
const openSettings = async (page, name) => {
  await tap(page, 'Settings');
  await page.getByRole('main').getByRole('link', { name }).first().click();
};

async function withSamples(page, options) {
  await firstRun(page, options);
  await tap(page, 'Try with sample people');
}

async function listForToday(page, ...names) {
  await tap(page, 'Today');
  await tap(page, 'Pick who you will see');
  for (const name of names) await field(page, name).check();
  await tap(page, 'Done');
}

async function startDemo(page) {
  await savesDone(page);
  await tap(page, 'People');
  await tap(page, 'Use the demo camera');
}

test('in event mode nobody off the list is named over a full cycle, and nothing is requested', async ({
  page,
  context,
}) => {
  await withSamples(page);
  await listForToday(page, 'Raj');
  await tap(page, 'Play in order');
  await expect
    .poll(() => spoken(page))
    .toEqual([
      expect.stringMatching(/^Raj, /),
      'green parka, trimmed beard, big laugh',
      'Where you met: The river path',
    ]);
  await field(page, 'Only look for these people').check();
  await page.evaluate(() => {
    window.outputs.spoken.length = 0;
    // Each face that comes gets a new ring.
    window.visits = new Map();
    new MutationObserver(() => {
      for (const ring of document.querySelectorAll('[data-ring]')) {
        window.visits.set(ring, new Set(window.visits.get(ring)).add(ring.textContent.trim()));
      }
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await startDemo(page);
  await expect(page.getByText('Event mode: looking for 1 person')).toBeVisible();
  await expect(caption(page)).toHaveText('No match', CYCLE);
  const requests = [];
  context.on(
    'request',
    (request) => request.url().startsWith('http') && requests.push(request.url()),
  );

  await expect(caption(page)).toContainText("On today's list", CYCLE);
  await expect(announced(page)).toContainText('Raj');
  await expect.poll(() => page.evaluate(() => window.visits.size), CYCLE).toBeGreaterThan(4);
  const labels = await page.evaluate(() =>
    [...window.visits.values()].flatMap((visit) => [...visit]),
  );
  expect(new Set(labels)).toEqual(new Set(['No match', 'Could be Raj?', 'Raj']));
  expect(await spoken(page)).toEqual([expect.stringMatching(/^Raj, /)]);
  expect(requests).toEqual([]);
});

test('pocket mode holds a wake lock, buzzes codes before the earbud check, and spares a never-whisper person', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async (type) => {
      if (window.refuseLock) throw new DOMException('', 'NotAllowedError');
      window.locks.push(type);
      return Object.assign(new EventTarget(), { release() {} });
    };
  });
  await withSamples(page, { earbud: 'No' });
  await openPerson(page, 'Asha');
  await field(page, 'Never whisper').check();
  await listForToday(page, 'Raj');
  await startDemo(page);
  await expect(caption(page)).toContainText('Asha, your neighbour', CYCLE);
  await page.evaluate(() => (window.locks = []));
  await tap(page, 'Pocket mode');
  expect(await buzzes(page)).toEqual([]);
  await expect.poll(() => page.evaluate('locks')).toEqual(['screen']);

  const [threeShort, twoShort] = [
    [90, 110, 90, 110, 90],
    [90, 110, 90],
  ];
  const shortCodes = async () => (await buzzes(page)).filter(([length]) => length === 90);
  await expect.poll(shortCodes, CYCLE).toEqual([threeShort, twoShort]);
  expect(await spoken(page)).toEqual([]);
  await expect(announced(page)).toBeEmpty();

  await page.getByRole('heading', { name: 'Pocket mode' }).dblclick();
  await expect(button(page, 'Wake the screen')).toBeHidden();
  await page.evaluate(() => (window.refuseLock = true));
  await tap(page, 'Pocket mode');
  await expect(page.getByText("wouldn't let Halo keep the screen awake")).toBeVisible();
  await page.locator('video').evaluate((video) => video.pause());
  await expect
    .poll(async () => (await buzzes(page)).at(-1))
    .toEqual([400, 150, 400, 150, 400, 150, 400]);
  await tap(page, 'Wake the screen');

  await test.step('the sample people are labelled, and go in one step', async () => {
    await tap(page, 'Leave Whisper mode');
    await expect(page.getByText('Computer-generated sample')).toHaveCount(3);
    await tap(page, 'Remove sample people');
    await expect(button(page, 'Try with sample people')).toBeVisible();
  });
});

test.describe('in India', () => {
  test.use({ timezoneId: 'Asia/Kolkata' });

  test('quiet hours across midnight turn speech into a buzz; a wrong name becomes a suggestion', async ({
    page,
  }) => {
    const setClock = (time) => page.clock.setFixedTime(new Date(`${time}+05:30`));
    await setClock('2026-03-11T00:10');
    await withSamples(page);
    await openPerson(page, 'Asha');
    await field(page, 'Last seen').check();
    await openSettings(page, 'Sound and buzz');
    await field(page, 'Use quiet hours').check();
    await startDemo(page);
    await expect(caption(page)).toContainText('Asha, your neighbour', CYCLE);
    await expect(page.getByText('Quiet hours')).toBeVisible();
    await expect.poll(() => buzzes(page)).toEqual([[90, 110, 90]]);
    expect(await spoken(page)).toEqual([]);
    await expect(announced(page)).toBeEmpty();

    await setClock('2026-03-11T07:00');
    await expect.poll(() => spoken(page), CYCLE).toEqual([expect.stringMatching(/^Raj, /)]);
    await tap(page, 'Wrong person?');
    await tap(page, "That wasn't Raj");
    await tap(page, 'Hold Raj at “Could be”');
    await tap(page, 'Close');
    await tap(page, 'Leave Whisper mode');
    await openPerson(page, 'Raj');
    await expect(page.getByText('Somebody was mistaken for Raj once.')).toBeVisible();
    await expect(field(page, 'Hold at Could be')).toBeChecked();
    await tap(page, 'People');
    await openPerson(page, 'Asha');
    await expect(page.getByText('Last seen on 11 March 2026')).toBeVisible();
  });
});

test('settings take effect at once and survive a reload', async ({ page }) => {
  await page.addInitScript(() =>
    window.outputs.voices.push({
      lang: 'en-US',
      name: 'Cloud',
      voiceURI: 'cloud',
      localService: false,
    }),
  );
  await firstRun(page);
  await openSettings(page, 'Which voice');
  await field(page, 'Speed').fill('0.7');
  await field(page, 'Volume').fill('0.4');
  await field(page, 'Voice for English').selectOption('cloud');
  await tap(page.getByRole('dialog'), 'Cancel');
  await savesDone(page);
  await tap(page, 'Hear it');
  await expect
    .poll(() => spokenLines(page))
    .toMatchObject([{ rate: 0.7, volume: 0.4, voice: 'Local en-GB' }]);
  await field(page, 'Voice for English').selectOption('cloud');
  await tap(page.getByRole('dialog'), 'Use this voice');
  await expect(field(page, 'Voice for English')).toHaveValue('cloud');
  await savesDone(page);
  await page.reload();
  await tap(page, 'Hear it');
  await expect
    .poll(() => spokenLines(page))
    .toMatchObject([{ rate: 0.7, volume: 0.4, voice: 'Cloud' }]);

  await page.evaluate(() => {
    window.outputs.voices = [];
    speechSynthesis.dispatchEvent(new Event('voiceschanged'));
  });
  await expect(page.getByText("This browser doesn't list its voices")).toBeVisible();
  await field(page, 'Voice for English').selectOption({ label: "The browser's own choice" });
  await tap(page.getByRole('dialog'), 'Use this voice');
  await expect(page.getByText("This browser doesn't list its voices")).toBeHidden();

  await openSettings(page, 'Recognition');
  await field(page, 'Front').check();
  await show(page, [face('unknown')]);
  await tap(page, 'Whisper');
  await expect(page.locator('video')).toHaveCSS('scale', '-1 1');
  await framesPass(page, 1);
  await tap(page, 'Leave Whisper mode');

  await openSettings(page, 'Language and display');
  await field(page, 'Dark').check();
  await field(page, 'Bigger text').check();
  await field(page, 'Higher contrast').check();
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  await field(page, 'हिन्दी').check();
  await expect(page.locator('html')).toHaveAttribute('lang', 'hi');
  await savesDone(page);
  await page.goto('/', { waitUntil: 'commit' });
  await expect(page).toHaveURL('/hi/');
  await expect(page.locator('html')).toHaveCSS('font-size', '20px');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(0, 0, 0)');
});

test('"Show this" speaks the reader\'s language and leaves the app\'s alone', async ({ page }) => {
  await page.goto('app/show/');
  await field(page, 'ગુજરાતી').check();
  await expect(page.getByRole('article')).toContainText('મને ચહેરા ઓળખવામાં');
  await tap(page, 'Hear it');
  await expect.poll(() => spokenLines(page)).toMatchObject([{ lang: 'gu-IN' }]);
});
