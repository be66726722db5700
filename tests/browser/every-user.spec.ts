import { audit } from '../support/audit';
import { openWithNode } from '../support/backup-file';
import { downloadBackup, missOneCard } from '../support/errands';
import { messagesIn } from '../support/messages';
import {
  button,
  caption,
  field,
  firstRun,
  heading,
  passWelcome,
  spoken,
  spokenLines,
  tap,
} from '../support/journeys';
import { expect, face, show, storesInUse, test } from '../support/phone';

const [hi, gu] = ['hi', 'gu'].map(messagesIn);

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the guided minute recognises two, leaves one unmatched, and stores nothing', async ({
    page,
  }) => {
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
  });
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
    await press(gu.photo_take);
    await expect(page.getByText(new RegExp(`^${count} ફોટ`))).toBeVisible();
  }
  await press(gu.continue_on, sam(gu.cues_title));
  await press(sam(gu.add_person), sam(gu.added_title));
  await press(gu.try_whisper, gu.whisper_mode);
  await expect
    .poll(() => spokenLines(page))
    .toMatchObject([{ text: 'હેતલ, તમારી પડોશી.', lang: 'gu-IN' }]);

  await press(gu.who_was_that, gu.who_was_that);
  await page.keyboard.press('Escape');
  await expect(button(page, gu.who_was_that)).toBeFocused();

  const openings = await page.evaluate('camera.requests.length');
  await press('English');
  await expect(caption(page)).toContainText('હેતલ');
  expect(await page.evaluate('camera.requests.length')).toBe(openings);
});

test('with no camera: from the landing page to Hindi, Practice and a backup', async ({ page }) => {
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
  expect(records.map(({ kind }) => kind).sort()).toEqual(['person', 'person', 'person', 'tries']);
  expect(await page.evaluate('camera.requests')).toEqual([]);
  await audit(page, 'hi backup made');
});

test('each adaptation takes effect', async ({ page }) => {
  await page.goto('app/');
  await passWelcome(page);
  await tap(page, 'I understand');
  for (const name of [
    'Large text',
    'Slow speech',
    'Captions and buzz first',
    'Picture menus',
    'Simple mode',
    'Data saver',
  ]) {
    await field(page, name).check();
  }
  await tap(page, 'Continue');
  await expect(heading(page, 'People')).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('font-size', '20px');

  await tap(page, 'Settings');
  await tap(page, 'Read out: Backups');
  await expect
    .poll(() => spokenLines(page))
    .toMatchObject([{ text: 'Backups', rate: 0.7 }, { rate: 0.7 }]);
  await expect(page.getByRole('link', { name: 'Enhanced mode' })).toBeHidden();
  await page.getByRole('link', { name: 'What can Halo do?' }).click();
  await expect(page.getByRole('link', { name: 'Enhanced mode' })).toBeVisible();

  const models = [];
  page
    .context()
    .on('request', (request) => /\.(bin|wasm)$/.test(request.url()) && models.push(request.url()));
  await tap(page.getByRole('main'), 'Whisper');
  const download = page.getByRole('button', {
    name: /Download the face models \(up to [\d.]+ MB\)/,
  });
  await expect(download).toBeVisible();
  expect(models).toEqual([]);
  await download.click();
  await expect(caption(page)).toBeVisible();
  await expect(button(page, 'Wrong person?')).toBeHidden();
});

test('a half-filled form survives a switch of language, and is read out in the scripts it is in', async ({
  page,
}) => {
  await firstRun(page);
  await tap(page, 'Add someone');
  await field(page, 'Name').fill('Sam');
  await expect(page).toHaveURL(/\/name$/);
  const { hash } = new URL(page.url());
  await tap(page, 'हिन्दी');
  await expect(page).toHaveURL(`/hi/app/add/${hash}`);
  await expect(field(page, 'नाम')).toHaveValue('Sam');
  await tap(page, 'यह पेज पढ़कर सुनाएँ');
  await expect
    .poll(async () => (await spokenLines(page)).slice(1, 4))
    .toMatchObject([
      { text: 'आप किसे जोड़ रहे हैं?', lang: 'hi-IN' },
      { text: 'नाम', lang: 'hi-IN' },
      { text: 'Sam', lang: 'en-GB' },
    ]);
  await page.goBack();
  await expect(heading(page, 'लोग')).toBeVisible();
});
