import { audit } from '../support/audit';
import {
  addWithoutPhotos,
  button,
  caption,
  field,
  firstRun,
  heading,
  openPerson,
  savesDone,
  takePhotos,
  tap,
} from '../support/journeys';
import { expect, face, show, test } from '../support/phone';
import { builtRoutes } from '../support/routes';

/** These run a camera, and are audited in the middle of their own flows. */
const LIVE = ['try/', 'app/whisper/', 'app/person/photos/'];

test('every page passes axe and fits 320 px at 200% text, in each language', async ({ page }) => {
  test.slow();
  await firstRun(page);
  await tap(page, 'Try with sample people');
  await addWithoutPhotos(page, 'Sam', {
    note: 'my neighbour',
    clothes: 'green parka',
    whereMet: 'The lift',
  });
  await openPerson(page, 'my neighbour');
  await expect(heading(page, 'Sam')).toBeVisible();
  const sam = new URL(page.url()).hash;

  for (const route of builtRoutes().filter((route) => !LIVE.includes(route))) {
    for (const language of ['en', 'hi', 'gu']) {
      const path = `/${language === 'en' ? '' : `${language}/`}${route}`;
      // A link within the app is much quicker than a load.
      await page.evaluate(
        (href) => {
          const link = document.body.appendChild(
            Object.assign(document.createElement('a'), { href }),
          );
          link.click();
          link.remove();
        },
        path + (route.startsWith('app/person/') ? sam : ''),
      );
      await page.waitForURL((url) => url.pathname === path);
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await expect(page.locator('h1')).toBeVisible();
      await audit(page, `${language} ${route}`, { dark: language === 'en' });
    }
  }

  await page.goto('no/such/page/');
  await audit(page, '404');
});

test('so does every step and dialog on the way', async ({ page }) => {
  test.slow();
  let count = 10;
  const scope = page.locator('dialog[open], body:not(:has(dialog[open]))').last();
  /** Audits the screen once `next` is on it, and then taps that. */
  async function step(next) {
    await expect(button(scope, next).first()).toBeVisible();
    await audit(page, `step ${count++} ${next}`);
    await button(scope, next).first().click();
  }
  async function dialog(opener, closer) {
    await button(page, opener).first().click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await step(closer);
  }

  await page.goto('app/');
  await step('Continue');
  await expect(heading(page, 'Three steps')).toBeVisible();
  for (const next of ['Continue', 'I understand', 'Skip for now', 'Yes', 'Add someone'])
    await step(next);
  await tap(page, 'Continue');
  await expect(page.getByText('Write their name.')).toBeVisible();
  await audit(page, 'step with an error');
  await field(page, 'Name').fill('Sam');
  await tap(page, 'Continue');
  await field(page, 'How you know them').fill('my neighbour');
  await step('Continue');
  await dialog('They already said yes', 'Cancel');
  await dialog('Ask by link or QR code', 'Done');
  await expect(page.getByRole('dialog')).toBeHidden();
  await step('Hand the phone to Sam');
  await page.getByRole('checkbox').check();
  await step('I agree');
  await show(page, [face('raj')]);
  await step('I have my phone back');
  await takePhotos(page);
  await show(page, []);
  await step('Continue');
  await field(page, 'Clothes').fill('green parka');
  await step('Add Sam');
  await show(page, [face('raj')]);
  await step('Try Whisper mode');

  await expect(caption(page)).toContainText('your neighbour');
  await audit(page, 'step whisper');
  await show(page, []);
  await dialog('Who was that?', 'Close');
  await dialog('Wrong person?', "That wasn't Sam");
  await expect(page.getByText('Somebody was mistaken for Sam once.')).toBeVisible();
  await step('Close');
  await dialog('Switch camera', 'Done');
  await dialog('Pocket mode', 'Wake the screen');
  await page.evaluate(() => navigator.mediaDevices.dispatchEvent(new Event('devicechange')));
  await dialog('No earbud check yet', 'Yes');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.evaluate(() => window.camera.tracks.at(-1).dispatchEvent(new Event('ended')));
  await step('Leave Whisper mode');

  await tap(page, 'Today');
  await tap(page, 'Pick who you will see');
  await field(page, 'Sam').check();
  await step('Done');
  await step('Practice');
  await tap(page, 'Start practising');
  await field(page, 'Type their name').fill('sam');
  await audit(page, 'step question');
  await page.keyboard.press('Enter');
  await step('I knew it');
  await step('Continue');

  await page.goto('app/settings/adapt/');
  await field(page, 'Picture menus').check();
  await tap(page, 'Settings');
  await step('Wipe now');
  await step('Cancel');
  await savesDone(page);
  await page.goto('app/settings/enhanced/');
  await dialog('See what would leave', 'Turn on Enhanced mode');
  await page.goto('app/settings/lock/');
  await field(page, 'New passcode').fill('1234');
  await field(page, 'Type it again').fill('1234');
  await tap(page, 'Set the passcode');
  await step('Lock now');
  await tap(page, 'I forgot my passcode');
  await step('Wipe now');
  await tap(page, 'Delete everything');
  await step('Start again');
});
