import {
  agreeInPerson,
  beginAdding,
  button,
  caption,
  field,
  firstRun,
  heading,
  passWelcome,
  spoken,
  takePhotos,
  tap,
} from '../support/journeys';
import { expect, face, framesPass, show, storesInUse, test } from '../support/phone';

test('nothing is stored before "I understand"', async ({ page }) => {
  await page.goto('/');
  await tap(page, 'हिन्दी');
  await expect(page.locator('html')).toHaveAttribute('lang', 'hi');
  await page.goto('app/');
  await passWelcome(page);
  await expect(button(page, 'I understand')).toBeVisible();
  expect(await storesInUse(page)).toEqual([]);
  await tap(page, 'I understand');
  await expect(heading(page, 'How can Halo help you better?')).toBeVisible();
  expect(await storesInUse(page)).toContain('database halo');
});

test('the hand-over shows the line alone, needs the tick, and No deletes the draft', async ({
  page,
}) => {
  await firstRun(page);
  await tap(page, 'Try with sample people');
  await tap(page, 'Add someone');
  await tap(page, 'Continue');
  await expect(page.getByText('Write their name.')).toBeVisible();
  await expect(field(page, 'Name')).toBeFocused();
  await tap(page, 'Back');

  await beginAdding(page, 'Sam', { note: 'your neighbour' });
  await page.reload();
  await tap(page, 'Hand the phone to Sam');
  await expect(page.getByRole('blockquote')).toHaveText('Sam, your neighbour.');
  await expect(button(page, 'I agree')).toBeDisabled();
  await expect(button(page, 'People')).toBeHidden();

  while (page.url().includes('/add/')) await page.goBack();
  await page.reload();
  await expect(page.getByRole('blockquote')).toBeVisible();
  await expect(page.getByText('Asha')).toBeHidden();

  await field(page, "I'm Sam, and I agree").check();
  await tap(page, 'ગુજરાતી');
  await expect(page.getByRole('checkbox', { name: 'હું Sam છું' })).toBeChecked();
  await tap(page, 'English');
  await tap(page, 'No');
  await expect(page.getByText('Please hand the phone back')).toBeVisible();
  await tap(page, 'I have my phone back');
  await expect(page.getByRole('link', { name: /Asha/ })).toBeVisible();
  await expect(page.getByText('Sam', { exact: true })).toBeHidden();
});

test('poor photos are refused with their reason, and look-alikes are held at Maybe', async ({
  page,
}) => {
  await firstRun(page);
  await beginAdding(page, 'Ana');
  await agreeInPerson(page);
  await show(page, [face('raj')]);
  await takePhotos(page);
  await page.reload();

  await test.step('good photos survive a reload, and poor ones add nothing', async () => {
    const refusals = [
      [[], 'no face'],
      [
        [face('raj', { x: 0.27, size: 0.75 }), face('mei', { x: 0.73, size: 0.75 })],
        'more than one face',
      ],
      [[face('raj', { filter: 'blur(9px)' })], 'lurred'],
      [[face('raj', { filter: 'brightness(0.2)' })], 'dark'],
      [[face('asha')], 'somebody else'],
    ];
    await expect(button(page, 'Take photo')).toBeEnabled({ timeout: 30_000 });
    for (const [scene, reason] of refusals) {
      await show(page, scene);
      await tap(page, 'Take photo');
      await expect(page.getByRole('alert')).toContainText(reason);
      await expect(page.getByText('3 photos taken')).toBeVisible();
    }
  });
  await show(page, [face('raj')]);
  await tap(page, 'Continue');
  await tap(page, 'Add Ana');
  await tap(page, 'Back to People');

  await test.step('the same face under another name is warned of', async () => {
    await beginAdding(page, 'Bea');
    await agreeInPerson(page);
    await takePhotos(page);
    await tap(page, 'Continue');
    await expect(page.getByRole('alert')).toContainText('Bea looks very like Ana');
    await tap(page, 'Add Bea');
    await tap(page, 'Back to People');
  });

  await test.step('the hold outlasts the look-alike', async () => {
    await page.getByRole('link', { name: /Bea/ }).click();
    await tap(page, 'Remove Bea');
    await tap(page.getByRole('dialog'), 'Remove Bea');
    await expect(page.getByRole('link', { name: /Ana/ })).toContainText('Looks like somebody else');

    await tap(page, 'Whisper');
    await expect(caption(page)).toHaveText('Could be Ana?');
    await framesPass(page, 40);
    await expect(caption(page)).toHaveText('Could be Ana?');
    expect(await spoken(page)).toEqual([]);
  });
});
