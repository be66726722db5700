import { button, heading, passWelcome, savesDone, tap } from '../support/journeys';
import { messagesIn } from '../support/messages';
import { expect, storesInUse, test } from '../support/phone';

const hi = messagesIn('hi');

test('Back turns the tour a part back in the chosen language, and skips it once it is over', async ({
  page,
}) => {
  await page.goto('privacy/');
  await page.goto('app/practice/#mark');
  await tap(page, 'Continue');
  await expect(heading(page, 'Three steps')).toBeVisible();
  await page.reload();
  await expect(heading(page, 'Three steps')).toBeVisible();
  await tap(page, 'Continue');
  await tap(page, 'हिन्दी');
  await expect(heading(page, hi.promise_title)).toBeVisible();

  await page.goBack();
  await expect(heading(page, hi.tour_steps_title)).toBeVisible();
  await page.goForward();
  await expect(heading(page, hi.promise_title)).toBeVisible();
  await page.goBack();
  await tap(page, hi.back);
  await expect(heading(page, hi.tour_who_title)).toBeVisible();

  for (const label of [hi.continue_on, hi.continue_on]) await tap(page, label);
  await tap(page, 'English');
  await tap(page, 'I understand');
  await expect(heading(page, 'How can Halo help you better?')).toBeVisible();
  await page.goBack();
  await tap(page, 'I understand');
  await tap(page, 'Skip for now');
  await expect(heading(page, 'Earbud check')).toBeVisible();
  await page.reload();
  await expect(heading(page, 'Earbud check')).toBeVisible();
  await page.goBack();
  await tap(page, 'Skip for now');
  await tap(page, 'No');
  await expect(heading(page, 'Practice')).toBeVisible();
  await expect(page).toHaveURL('/app/practice/#mark');
  await page.goBack();
  await expect(page).toHaveURL('/privacy/');
});

test('nothing is stored before "I understand"', async ({ page }) => {
  await page.goto('hi/');
  await page.goto('app/');
  await passWelcome(page);
  await expect(button(page, 'I understand')).toBeVisible();
  expect(await storesInUse(page)).toEqual([]);

  await tap(page, 'I understand');
  await expect(heading(page, 'How can Halo help you better?')).toBeVisible();
  expect(await storesInUse(page)).toContain('database halo');
  await savesDone(page);
  await page.goto('privacy/');
  await page.goto('app/');
  await expect(
    heading(page, 'How can Halo help you better?'),
    'the question returns',
  ).toBeVisible();
});
