import { audit } from '../support/audit';
import { openWithNode } from '../support/backup-file';
import { downloadBackup, missOneCard } from '../support/errands';
import {
  button,
  caption,
  field,
  heading,
  savesDone,
  spoken,
  spokenLines,
  tap,
} from '../support/journeys';
import { messagesIn } from '../support/messages';
import { expect, face, show, sitting, storesInUse, test } from '../support/phone';
import { chosenSettings } from '../support/records';
import { seed } from '../support/seed';

const [hi, gu] = ['hi', 'gu'].map(messagesIn);

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test(
    'the guided minute recognises two, leaves one unmatched, and stores nothing',
    { tag: '@full' },
    async ({ page }) => {
      await page.goto('app/#/try');
      await expect(caption(page)).toContainText('Asha, your neighbour', { timeout: 60_000 });
      await expect(caption(page)).toHaveText('No match', { timeout: 30_000 });
      expect(await spoken(page)).toEqual([]);
      await tap(page, 'Turn sound on');
      await audit(page, 'minute');

      await expect(heading(page, 'That was Halo')).toBeVisible({ timeout: 60_000 });
      await expect(page.getByRole('listitem')).toContainText(['Asha', 'Raj', 'No match']);
      expect(await spoken(page)).toEqual([expect.stringMatching(/^Raj, /)]);
      await expect(button(page, 'Practise with sample people')).toBeVisible();
      expect(await storesInUse(page)).toEqual([]);
      expect(await page.evaluate('camera.requests')).toEqual([]);
      await audit(page, 'minute summary');

      await tap(page, 'What Halo does with no camera');
      await expect(page).toHaveURL('/#without-camera');
      await expect(page.locator('#without-camera')).toBeVisible();
      for (const comeBack of [() => page.goBack(), () => page.reload()]) {
        await comeBack();
        // Whichever loads must be the summary, and not the minute over again.
        await expect(
          heading(page, 'That was Halo').or(button(page, 'Turn sound on')),
        ).toBeVisible();
        await expect(heading(page, 'That was Halo')).toBeVisible({ timeout: 5_000 });
        await expect(page.getByRole('listitem')).toContainText(['Asha', 'Raj', 'No match']);
      }
      expect(await storesInUse(page)).toEqual([]);
      await tap(page, 'Watch again');
      await expect(button(page, 'Turn sound on')).toBeVisible();
    },
  );
});

test('the main flow works by keyboard alone, in Gujarati', async ({ page }) => {
  const sam = (message) => message.replaceAll('{name}', 'હેતલ');
  async function tabTo(control) {
    await expect(control).toBeEnabled({ timeout: 30_000 });
    for (let presses = 0; presses < 40; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press('Tab');
    }
    throw new Error(`Tab never reaches ${control}`);
  }
  async function press(label, thenTitle) {
    await tabTo(button(page, label));
    await page.keyboard.press('Enter');
    if (thenTitle) await expect(heading(page, thenTitle)).toBeFocused();
  }
  async function type(label, text) {
    await tabTo(field(page, label));
    await page.keyboard.type(text);
  }

  await page.goto('gu/app/');
  await show(page, [face('asha')]);
  await press(gu.continue_on, gu.tour_steps_title);
  await press(gu.continue_on, gu.promise_title);
  await press(gu.tour_understand, gu.adapt_title);
  await press(gu.skip, gu.earbud_title);
  await press(gu.earbud_play);
  await press(gu.yes, gu.tab_people);
  await press(gu.add_someone, gu.name_title);
  await type(gu.name, 'હેતલ');
  await press(gu.continue_on, sam(gu.note_title));
  await type(gu.note, 'મારી પડોશી');
  await press(gu.continue_on, gu.yes_title);
  await press(sam(gu.hand_over), sam(gu.agree_title));
  await type(sam(gu.agree_tick), ' ');
  await press(gu.agree, gu.thank_you);
  await press(gu.hand_back_done, gu.photos_title);
  await expect(page.getByText(gu.advice_good)).toBeVisible({ timeout: 30_000 });
  for (const count of [1, 2, 3]) {
    await sitting(page, 'asha')(count - 1);
    await press(gu.photo_take);
    await expect(page.getByText(`લીધેલા ફોટા: ${count}`)).toBeVisible();
  }
  await press(gu.continue_on, sam(gu.cues_title));
  await press(sam(gu.add_person), sam(gu.added_title));
  await press(gu.try_whisper, gu.whisper_mode);
  await expect
    .poll(() => spokenLines(page))
    .toMatchObject([{ text: gu.earbud_test_line }, { text: 'હેતલ, તમારી પડોશી.', lang: 'gu-IN' }]);

  await press(gu.who_was_that, gu.who_was_that);
  await page.keyboard.press('Escape');
  await expect(button(page, gu.who_was_that)).toBeFocused();

  const openings = await page.evaluate('camera.requests.length');
  await press(gu.language, gu.language);
  await press('English');
  await expect(caption(page)).toContainText('હેતલ');
  expect(await page.evaluate('camera.requests.length')).toBe(openings);
});

test('with no camera: from the landing page to Hindi, Practice and a backup', async ({ page }) => {
  const requested = [];
  page.context().on('request', (request) => requested.push(request.url()));
  await page.goto('/');
  await button(page, 'हिन्दी').first().click();
  await button(page, hi.practice_with_samples).first().click();
  await tap(page, hi.continue_on);
  await expect(heading(page, hi.tour_steps_title)).toBeVisible();
  for (const label of [hi.continue_on, hi.tour_understand, hi.skip, hi.no]) await tap(page, label);
  await missOneCard(page, hi);
  await audit(page, 'hi practice');

  const passphrase = 'चार शब्दों का पासफ़्रेज़';
  const { records } = openWithNode(await downloadBackup(page, hi, passphrase), passphrase);
  expect(records.map(({ kind }) => kind).sort()).toEqual([
    'history',
    'person',
    'person',
    'person',
    'practice-days',
    'tries',
  ]);
  expect(await page.evaluate('camera.requests')).toEqual([]);
  expect(requested.filter((url) => /\/models\/|\.wasm/.test(url))).toEqual([]);
  await audit(page, 'hi backup made');
});

test('the data saver asks before the models are fetched', async ({ page, context }) => {
  const models = [];
  context.on(
    'request',
    (request) => /\.(bin|wasm)$/.test(request.url()) && models.push(request.url()),
  );
  await seed(page, [chosenSettings({ dataSaver: true })]);
  await tap(page, 'Whisper');
  await tap(page, 'Use the demo camera');
  const download = page.getByRole('button', {
    name: /Download the face models \(up to [\d.]+ MB\)/,
  });
  await expect(download).toBeVisible();
  expect(models).toEqual([]);
  await download.click();
  await expect(caption(page)).toBeVisible();
});

test('a switch of language keeps the address, and Back keeps the language', async ({ page }) => {
  await seed(page);
  await tap(page, 'Add someone');
  await field(page, 'Name').fill('Sam');
  await expect(page).toHaveURL(/\/name$/);
  const { hash } = new URL(page.url());
  await tap(page, 'Language');
  await tap(page, 'हिन्दी');
  await expect(page).toHaveURL(`/hi/app/add/${hash}`);
  await expect(field(page, 'नाम')).toHaveValue('Sam');
  await page.goBack();
  await expect(heading(page, 'लोग')).toBeVisible();
});

test('the display and the language take effect at once, and are there on the next visit', async ({
  page,
}) => {
  await seed(page, [], 'app/settings/display/');
  for (const name of ['Dark', 'Bigger text', 'Higher contrast']) await field(page, name).check();
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  await field(page, 'हिन्दी').check();
  await expect(page.locator('html')).toHaveAttribute('lang', 'hi');
  await savesDone(page);

  await page.goto('/', { waitUntil: 'commit' });
  await expect(page).toHaveURL('/hi/');
  await expect(page.locator('html')).toHaveCSS('font-size', '20px');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(0, 0, 0)');
});
