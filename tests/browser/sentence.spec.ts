import { button, field, firstRun, heading, tap } from '../support/journeys';
import { expect, test } from '../support/phone';

test('one sentence, typed or dictated, fills in the fields and writes the line', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.SpeechRecognition = class {
      start() {
        window.microphone = this;
        this.onstart();
      }
      abort() {}
    };
  });
  await firstRun(page);
  await tap(page, 'Add someone');

  await test.step('dictation asks first, and a no starts nothing', async () => {
    await tap(page, 'Dictate: Say it all at once');
    await expect(page.getByRole('dialog')).toContainText('may send the audio to its maker');
    await tap(page, 'Cancel');
    expect(await page.evaluate(() => 'microphone' in window)).toBe(false);
  });

  await test.step('what is heard is split', async () => {
    await tap(page, 'Dictate: Say it all at once');
    await tap(page, 'Start dictation');
    await expect(page.getByText('Listening…')).toBeVisible();
    await page.evaluate(
      (transcript) => window.microphone.onresult({ results: [[{ transcript }]] }),
      'my neighbour sam he wears a green parka we met at the library',
    );
    await tap(page, 'Stop dictation');
    await expect(field(page, 'Name')).toHaveValue('Sam');
    await expect(field(page, 'Clothes')).toHaveValue('green parka');
    await expect(field(page, 'Where you met')).toHaveValue('the library');
  });

  await test.step('a failure names its cause and returns to typing', async () => {
    await tap(page, 'Dictate: Voice');
    await expect(button(page, 'Stop dictation')).toBeVisible();
    await page.evaluate(() => window.microphone.onerror({ error: 'not-allowed' }));
    await expect(page.getByRole('alert')).toContainText('The microphone is blocked');
    await expect(field(page, 'Voice')).toBeFocused();
  });

  await test.step('a changed sentence keeps what was typed', async () => {
    await field(page, 'Name').fill('Samuel');
    await field(page, 'Hair').fill('<b>bald</b>');
    await field(page, 'Say it all at once').fill('Sam, my dentist, grey beard');
    await expect(page.getByText('Halo kept the name that you typed')).toBeVisible();
    await expect(field(page, 'Hair')).toHaveValue('<b>bald</b>, grey beard');
    await expect(field(page, 'Clothes')).toHaveValue('');
  });

  await tap(page, 'Continue');
  await expect(heading(page, 'How do you know Samuel?')).toBeVisible();
  await expect(field(page, 'What Halo will say')).toHaveValue('Samuel, your dentist.');
});
