import { readFileSync } from 'node:fs';
import { unpackAudio } from '../../src/lib/engines/transcription/audio';
import { wavOf } from '../../src/lib/platform/device/sound/wav';
import { audit } from '../support/audit';
import { button, field, heading, inPage, openPerson, tap } from '../support/journeys';
import { expect, test } from '../support/phone';
import { samples } from '../support/records';
import { seed } from '../support/seed';

test.use({ serviceWorkers: 'allow' });

/** "My sister is moving to London in March.", in eSpeak NG's voice. */
const SENTENCE = JSON.parse(readFileSync('tests/fixtures/speech/audio-1.json', 'utf8'));

async function speak(page, sound = unpackAudio(SENTENCE)) {
  const wav = Buffer.from(await wavOf(sound, 16_000).arrayBuffer());
  await page.evaluate((file) => window.microphone.say(file), wav.toString('base64'));
}

const questionsOn = (page) =>
  page.getByRole('region', { name: 'What do you remember?' }).getByRole('listitem');
const indicatorOn = (page) => page.getByRole('alert').filter({ hasText: /^\s*Recording\s*$/ });
const microphoneIsOn = (page) => page.evaluate('microphone.isOn()');
const firstPartSaved = (page) =>
  expect(page.getByText('1 part saved')).toBeVisible({ timeout: 60_000 });

test(
  'typed and spoken notes end in closed questions that join Practice, offline',
  { tag: '@full' },
  async ({ page, context }) => {
    // The speech models and the audits both slow down a great deal on a busy machine.
    test.slow();
    await context.addInitScript(inPage('microphone'));
    const speechFiles = [];
    context.on('request', (request) => {
      if (/\/speech\/(?!manifest)/.test(request.url())) speechFiles.push(request.url());
    });
    await seed(page, samples());
    await openPerson(page, 'Asha');

    await test.step('a typed note needs no download', async () => {
      await tap(page, 'Type a note');
      await field(page, 'Your note').fill('Asha has a dog called Biscuit.');
      await tap(page, 'Back');
      await tap(page, 'Type a note');
      await expect(field(page, 'Your note')).toHaveValue('Asha has a dog called Biscuit.');
      await tap(page, 'Save');
      await expect(questionsOn(page)).toHaveCount(1);
      await expect(page.getByText('Asha has a dog called Biscuit.')).toBeVisible();
      await expect(questionsOn(page)).not.toContainText('Biscuit');
      await tap(page, 'Back');
      await tap(page, 'Record');
      await expect(page.getByRole('button', { name: /^Download .* \([\d.]+.MB\)/ })).toBeVisible();
      expect(speechFiles).toEqual([]);
    });

    await test.step("recording can't start without the yes, or the microphone", async () => {
      await page.getByRole('button', { name: /^Download the speech model/ }).click();
      await expect(button(page, 'Start recording')).toBeDisabled({ timeout: 60_000 });
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await context.setOffline(true);
      await button(page, 'Start recording').click({ force: true });
      await field(page, 'Everybody here said yes').check();
      expect(await page.evaluate('microphone.tracks.length')).toBe(0);

      await page.evaluate("microphone.failure = 'NotAllowedError'");
      await tap(page, 'Start recording');
      await expect(page.getByRole('alert')).toContainText('The microphone is blocked');
      await page.evaluate('microphone.failure = null');
    });

    await test.step('the indicator stays in view, and the panel cites its source', async () => {
      await tap(page, 'Start recording');
      await expect(page.getByRole('timer')).toHaveText(/0:0[1-9]/);
      await speak(page);
      await expect(page.locator('main')).not.toContainText('Biscuit');
      await tap(page, 'Something to ask about');
      await expect(page.getByRole('figure')).toContainText(
        /dog called Biscuit.*From your note of/s,
      );
      await firstPartSaved(page);
      await audit(page, 'recording');
      await page.keyboard.press('End');
      await expect(indicatorOn(page)).toBeInViewport({ ratio: 1 });
      await tap(page, 'Stop recording');
    });

    let answer;
    await test.step('the note ends in questions whose answers are closed', async () => {
      await expect(questionsOn(page)).toHaveCount(1);
      expect(await microphoneIsOn(page)).toBe(false);
      const closed = await page.locator('main').innerText();
      await tap(page, 'Show answer');
      await expect(page.getByRole('figure')).toContainText(/London.*From the recording of/s);
      answer = await questionsOn(page).locator('.answer > p').innerText();
      expect(closed).not.toContain(answer);

      await tap(page, 'Summary');
      await tap(page, 'What was said');
      await page.getByRole('button', { name: /^Play 0:0\d.*London/ }).click();
      await expect(page.getByRole('button', { name: /^Stop 0:0\d/ })).toBeVisible();
      await audit(page, 'a recorded note');
    });

    await test.step('they come up in Practice, and a miss in the week', async () => {
      await tap(page, 'Practise these now');
      await expect(page.getByRole('region', { name: 'Talking with Asha' })).toBeVisible();
      await expect(page.locator('main')).not.toContainText(answer);
      await field(page, 'Type the answer').fill('no idea');
      await tap(page, 'Check');
      await expect(page.getByRole('group', { name: `The answer is ${answer}` })).toBeVisible();
      await audit(page, 'a question in Practice', { dark: false });
      await tap(page, 'I missed it');
      await expect(page.getByText('Once more')).toBeVisible();
      await tap(page, 'Stop for now');
      await expect(page.getByText('1 question from your notes is due')).toBeVisible();
      await expect(page.getByRole('region', { name: 'Missed this week' })).toContainText('sister');
    });

    await test.step('sound alone outlives a lost microphone, to be typed from', async () => {
      await tap(page, 'People');
      await openPerson(page, 'Asha');
      await tap(page, 'Record');
      await page.getByRole('radio', { name: 'Another language' }).check();
      await expect(button(page, 'Record without text')).toBeDisabled();
      await field(page, 'Everybody here said yes').check();
      await tap(page, 'Record without text');
      await expect(page.getByRole('timer')).toHaveText(/0:0[1-9]/);
      await speak(page);
      await firstPartSaved(page);
      await page.evaluate('microphone.unplug()');
      await expect(page.getByRole('alert')).toContainText('the microphone was unplugged');
      await page.getByRole('button', { name: /^Edit the text at/ }).click();
      await field(page, 'Text of this part').fill('मेरी बहन मार्च में जयपुर जा रही है।');
      await audit(page, 'typing from a recording', { dark: false });
      await tap(page, 'Save');
      await expect(questionsOn(page)).toHaveCount(1);
    });

    await test.step('Today asks too, and after a week only the sound is gone', async () => {
      await page.clock.setFixedTime(Date.now() + 8 * 24 * 60 * 60 * 1000);
      await page.reload();
      await expect(page.getByText('The sound is no longer on this phone.')).toBeVisible();
      await tap(page, 'Today');
      await expect(heading(page, 'Today')).toBeVisible();
      await tap(page, 'Pick who you will see');
      await page.getByRole('checkbox', { name: 'Asha' }).check();
      await tap(page, 'Done');
      await page.getByRole('button', { name: /^Asha/ }).click();
      await expect(button(page, 'Show answer')).toHaveCount(3);
    });
  },
);

test(
  'a reload during unbroken speech asks first, and keeps the sound so far',
  { tag: '@full' },
  async ({ page, context }) => {
    await context.addInitScript(inPage('microphone'));
    await seed(page, samples());
    await openPerson(page, 'Asha');
    await tap(page, 'Record');
    await page.getByRole('radio', { name: 'Another language' }).check();
    await field(page, 'Everybody here said yes').check();
    await tap(page, 'Record without text');
    await expect(page.getByRole('timer')).toHaveText(/0:0[1-9]/);
    const once = unpackAudio(SENTENCE).slice(0, 2 * 16_000);
    await speak(
      page,
      Int16Array.from({ length: once.length * 15 }, (_, at) => once[at % once.length]),
    );
    await expect(page.getByRole('timer')).toHaveText(/0:(08|09|1\d)/, { timeout: 20_000 });
    await expect(page.getByText('0 parts saved')).toBeVisible();

    const asked = [];
    page.on('dialog', (dialog) => asked.push(dialog.type()) && dialog.accept());
    await page.reload();
    expect(asked).toEqual(['beforeunload']);
    await tap(page, 'People');
    await tap(page, 'See what was kept');
    await expect(page.getByRole('button', { name: /^Play 0:0\d/ })).toBeVisible();
  },
);
