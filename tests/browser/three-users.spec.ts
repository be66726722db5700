/**
 * From the landing page to somebody recognised and practised, for a blind, a deaf and a non-reading
 * user.
 */
import {
  addPerson,
  button,
  caption,
  field,
  heading,
  openLive,
  passWelcome,
  spoken,
  tap,
} from '../support/journeys';
import { expect, sitting, test } from '../support/phone';
import { ENTER, startScreenReader } from '../support/screen-reader';

const LINE = 'Sam, your neighbour.';
const SLOWLY = { timeout: 30_000 };

test('by keyboard and screen reader alone', { tag: '@full' }, async ({ page }) => {
  await openLive(page, '/');
  const { hears, use } = await startScreenReader(page);

  await use('link, Open Halo', ENTER, "heading, For when faces don't stick, level 1");
  await use('button, Continue', ENTER, 'heading, Three steps, level 1');
  await use('button, Continue', ENTER, 'heading, The promise, level 1');
  await use('button, I understand', ENTER, 'heading, How can Halo help you better?, level 1');
  await use('switch, Braille mode', ' ');
  await use('button, Continue', ENTER, 'heading, People, level 1');
  await use('link, Add someone', ENTER, 'heading, Who are you adding?, level 1');
  await use('textbox, Name', `Sam${ENTER}`, 'heading, How do you know Sam?, level 1');
  await use('textbox, How you know them', `my neighbour${ENTER}`, 'heading, Their yes, level 1');
  await use('button, They already said yes', ENTER, 'heading, Did Sam say yes?, level 2');
  await use('button, Record their yes', ENTER, 'You have a yes for Sam.');
  await use('link, Continue', ENTER, 'heading, Three to five photos, level 1');
  for (const shot of [0, 1, 2]) {
    await sitting(page, 'raj')(shot);
    if (shot === 0) await hears('polite: Good light, clear face');
    await (shot === 0 ? use('button, Take photo', ENTER) : page.keyboard.press('Enter'));
    await hears(`polite: ${shot + 1} photo`);
  }
  await use('button, Continue', ENTER, 'heading, What helps you spot Sam?, level 1');
  await use('textbox, Clothes', `green parka${ENTER}`, 'heading, Sam is added, level 1');
  await use('link, Try Whisper mode', ENTER, `polite: ${LINE}`);
  await use('link, Leave Whisper mode', ENTER, 'heading, People, level 1');
  await use('link, Practice', ENTER, 'heading, Practice, level 1');
  await use('button, Start practising', ENTER, 'region, This is Sam');
  await use('button, Next', ENTER, 'region, Who is this?');
  await use('textbox, Type their name', `sam${ENTER}`, "group, That's right. Sam");
  await use('button, I knew it', ENTER, 'heading, Practice, level 1');
  expect(await spoken(page), "Halo's own voice").toEqual([]);
});

test('with no sound at all', { tag: '@full' }, async ({ page }) => {
  await page.addInitScript(() => {
    window.sounds = 0;
    HTMLAudioElement.prototype.play = async () => void window.sounds++;
  });
  await openLive(page, '/');
  await button(page, 'Open Halo').first().click();
  await passWelcome(page);
  await tap(page, 'I understand');
  await field(page, 'Captions and buzz first').check();
  await tap(page, 'Continue');
  await addPerson(page, 'Sam', {
    note: 'my neighbour',
    clothes: 'green parka',
    pose: sitting(page, 'raj'),
  });
  await tap(page, 'Try Whisper mode');
  await expect(caption(page)).toContainText(LINE, SLOWLY);
  await expect.poll(() => page.evaluate('outputs.buzzes')).toEqual([[90, 110, 90]]);
  await tap(page, 'Leave Whisper mode');
  await tap(page, 'Practice');
  await tap(page, 'Start practising');
  await tap(page, 'Next');
  await tap(page, "I've thought, show me");
  await tap(page, 'I knew it');
  await expect(heading(page, 'Nothing is due today')).toBeVisible();
  expect([await spoken(page), await page.evaluate('sounds')]).toEqual([[], 0]);
});

test('with only icons, speech and dictation', { tag: '@full' }, async ({ page }) => {
  await page.addInitScript(() => {
    window.SpeechRecognition = function () {
      return {
        start: function () {
          (window.microphone = Object.assign(this)).onstart();
        },
        abort() {},
      };
    };
  });
  const withIcon = (icon) =>
    page
      .locator('dialog[open], body:not(:has(dialog[open]))')
      .locator(`:is(a, button):has(.lucide-${icon})`)
      .first();

  /** Has the screen read out until `words` come, and then taps an icon. */
  async function hear(words, icon) {
    await expect(page.getByText(words).first()).toBeVisible(SLOWLY);
    await page.evaluate(() => Object.assign(window.outputs, { spoken: [], lineMs: 0 }));
    await withIcon('volume-2').click();
    await expect.poll(() => spoken(page), SLOWLY).toContainEqual(expect.stringContaining(words));
    if (icon) await withIcon(icon).click();
  }
  async function dictate(transcript) {
    await expect(page.getByText('Listening…')).toBeVisible();
    await page.evaluate(
      (transcript) => window.microphone.onresult({ results: [[{ transcript }]] }),
      transcript,
    );
    await withIcon('square').click();
  }

  await openLive(page, '/');
  await hear('A quiet word about', 'arrow-right');
  await hear("For when faces don't stick", 'arrow-right');
  await hear('Three steps', 'arrow-right');
  await hear('Faces never leave your phone', 'check');
  await hear('How can Halo help you better?');
  await page.locator('label:has(.lucide-feather)').click();
  await withIcon('arrow-right').click();
  await hear('Names are for your ear alone');
  await page.locator('main button:has(.lucide-volume-2)').click();
  await withIcon('check').click();
  await hear('Nobody is here yet', 'user-plus');
  await hear('Who are you adding?', 'mic');
  await hear('Dictate instead of typing?', 'mic');
  await dictate('Sam');
  await withIcon('arrow-right').click();
  await hear('How do you know Sam?', 'mic');
  await dictate('my neighbour');
  await withIcon('arrow-right').click();
  await hear('Their yes', 'check');
  await hear('Did Sam say yes?', 'check');
  await hear('You have a yes for Sam', 'arrow-right');
  await hear('Three to five photos');
  for (const shot of [0, 1, 2]) {
    await sitting(page, 'raj')(shot);
    await withIcon('camera').click(SLOWLY);
    await expect(page.getByText(`${shot + 1} photo`)).toBeVisible();
  }
  await withIcon('arrow-right').click();
  await hear('What helps you spot Sam?', 'mic');
  await dictate('green parka');
  await page.locator('button[type=submit]').click();
  await hear('Sam is added', 'circle');
  await expect.poll(() => spoken(page), SLOWLY).toContain(LINE);
  await withIcon('x').click();
  await withIcon('repeat-2').click();
  await hear('1 new person to learn', 'play');
  await hear('Sam', 'arrow-right');
  await hear('green parka', 'eye');
  await hear('Sam', 'check');
  await expect(heading(page, 'Nothing is due today')).toBeVisible();
});
