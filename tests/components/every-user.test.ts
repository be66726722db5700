import { describe, expect, it, vi } from 'vitest';
import { page } from 'vitest/browser';
import { settings } from '$lib/core/settings/settings';
import { m } from '$lib/paraglide/messages';
import { savedPageSettings } from '$lib/platform/i18n/page-settings';
import { chosenSettings, draft, samples } from '../support/records';
import { face, show } from './stand-ins/face-reader';
import { picture } from './support/audit';
import {
  alert,
  button,
  buzzes,
  caption,
  dialog,
  field,
  fill,
  framesPass,
  goto,
  heading,
  lacks,
  meetNewPeople,
  open,
  pick,
  reads,
  savesDone,
  sees,
  shows,
  spoken,
  spokenLines,
  tap,
  text,
  tick,
  visit,
} from './support/screen';
import { announced, LINE, nameSam, NOBODY, RAJ, raj, SAM, sam, watch } from './support/whisper';

describe('Braille mode', () => {
  const BRAILLE = chosenSettings({ braille: true });

  it('gives each line name first, within 40 cells, with no emoji and no earbud check, until the next', async () => {
    const line = {
      text: 'Here comes 🌸 your oldest friend from the school by the river',
      style: 'short',
      edited: true,
    };
    await watch([sam(), raj({ line }), BRAILLE], { heard: false });
    await lacks(text('No earbud check yet'));
    show(face(SAM));
    await expect.poll(announced).toBe(LINE);
    show();
    await framesPass(90);
    expect(announced()).toBe(LINE);
    show(face(NOBODY));
    await expect.poll(announced).toBe('No match');
    show(face(RAJ));
    await expect.poll(announced).toBe('Raj: Here comes your oldest friend…');
    expect(spoken()).toEqual([]);
  });
});

it('the guided minute tells a screen reader what it shows, with the sound off', async () => {
  show(face(SAM));
  await visit('/try/');
  const narration = () => document.querySelector('.status [aria-live]')?.textContent;
  await expect.poll(narration).toMatch(/Could be (Asha|Raj|Mei).*A dotted ring/s);
  expect(spoken()).toEqual([]);
  const { width, height } = document.querySelector('video').getBoundingClientRect();
  expect((width * height) / (390 * 844)).toBeGreaterThanOrEqual(0.6);
  await picture('the guided minute');
});

describe('without sound', () => {
  const BUZZ = chosenSettings({ output: 'buzz' });

  it('the caption stays after they have gone, but not over another face', async () => {
    await nameSam([sam({ nameSign: 'S at the cheek' }), BUZZ]);
    show();
    await framesPass(60);
    await shows(caption(), /Sam, your neighbour.*No face in view.*Sign: S at the cheek/);
    show(face(NOBODY));
    await reads(caption(), 'No match');
    show();
    await reads(caption(), 'No face in view');
  });

  it('a person can have a buzz that nobody else has', async () => {
    await open('/app/person/#sam', [sam(), raj({ ownBuzz: 'short-long' }), BUZZ]);
    await sees(field('A buzz of their own'));
    expect(
      [...field('A buzz of their own').element().options].map(({ value }) => value),
    ).not.toContain('short-long');
    await pick('A buzz of their own', 'long-short');
    await savesDone();
    await tap('Whisper');
    show(face(SAM));
    await expect.poll(buzzes).toEqual(Array(2).fill([450, 130, 90]));
  });

  it('a buzz that two people share is used for neither', async () => {
    await nameSam([sam({ ownBuzz: 'short-long' }), raj({ ownBuzz: 'short-long' }), BUZZ]);
    await expect.poll(buzzes).toEqual([[90, 110, 90]]);
  });
});

describe('for a user who cannot read', () => {
  it('"Read this page" says which switch is on, which choice is picked, and what a fader stands at', async () => {
    await open('/app/settings/output/', [chosenSettings({ chimeFirst: true })]);
    await tap('Read this page');
    await expect
      .poll(spoken)
      .toEqual(
        expect.arrayContaining([
          'Voice: picked',
          'Chime',
          'Chime before a line: on',
          'Buzz as well as sound: off',
          '45 seconds',
        ]),
      );
  });

  it('it reads the title of People, and the tab bar', async () => {
    await open('/app/');
    await tap('Read this page');
    await expect.poll(spoken).toContain('Settings');
    expect(spoken()[0]).toBe('People');
  });

  it("it says a language's name in the page's language, if there is no voice for its own", async () => {
    window.outputs.voices.length = 1;
    await open('/app/settings/display/');
    await tap('Read this page');
    await expect.poll(spoken).toContain('Gujarati');
    await lacks(alert());
  });

  it('a dialog can be heard, and a name can be dictated in simple mode', async () => {
    vi.stubGlobal('SpeechRecognition', function () {});
    await open('/app/add/', [chosenSettings({ simpleMode: true })]);
    await tap('Dictate: Name');
    await tap('Read this page', dialog());
    await expect
      .poll(spoken)
      .toEqual([
        'Dictate instead of typing?',
        expect.stringContaining('may send'),
        'Start dictation',
        'Cancel',
      ]);
  });

  it('so can pocket mode', async () => {
    await watch([sam()]);
    await tap('Pocket mode');
    await tap('Read this page', dialog());
    await expect.poll(spoken).toEqual(expect.arrayContaining(['Felt it?', 'Wake the screen']));
  });
});

describe('settings', () => {
  it('an adaptation that is switched off gives back what was there', async () => {
    await open('/app/settings/adapt/', [chosenSettings({ output: 'silent', speed: 1.6 })]);
    for (const name of ['Captions and buzz first', 'Slow speech']) {
      await tick(name);
      await savesDone();
      await tick(name);
      await savesDone();
    }
    expect(settings).toMatchObject({ output: 'silent', speed: 1.6 });
  });

  it('and never a mode from before the last choice', async () => {
    await open('/app/settings/output/');
    for (const mode of ['Silent', 'Buzz']) {
      await tick(mode);
      await savesDone();
    }
    await goto('/app/settings/adapt/');
    await tick('Captions and buzz first');
    await expect.poll(() => settings.output).toBe('silent');
  });

  it('a voice can be picked for a language that is not in use, and pages outside the app keep it', async () => {
    window.outputs.voices.length = 2;
    await open('/app/settings/voice/');
    await tap('Other languages');
    await pick('Voice for ગુજરાતી', 'local-hi-IN');
    await tap('Use this voice');
    await expect.poll(() => savedPageSettings().voices).toEqual({ gu: 'local-hi-IN' });
  });

  it('quiet hours that start when they end are said to last all day', async () => {
    await open('/app/settings/output/', [chosenSettings({ quietHours: true, quietFrom: '13:00' })]);
    await lacks(text('all day'));
    await fill('Until', '13:00');
    await sees(text('all day'));
  });
});

describe('languages', () => {
  it('"Show this" changes its buttons and stops its speech with the language, and its error covers nothing', async () => {
    window.outputs.lineMs = 60_000;
    window.outputs.voices.length = 1;
    await visit('/app/show/');
    await tap('Hear it');
    await expect.poll(spoken).toHaveLength(1);
    await tick('ગુજરાતી');
    await expect.poll(() => spokenLines()[0].cut).toBe(true);
    await tap(m.hear_it({}, { locale: 'gu' }));
    await sees(alert());
    const [error, title] = [alert(), page.getByRole('heading')].map((one) =>
      one.element().getBoundingClientRect(),
    );
    expect(error.bottom).toBeLessThan(title.top);
  });

  it("a request's message and link can be in the other person's language", async () => {
    await open('/app/add/#sam/yes', [draft('Sam')]);
    await tap('Ask by link or QR code');
    await tick('हिन्दी');
    await expect
      .element(field('Your message'))
      .toHaveValue(
        m.ask_wording(
          { name: 'Sam', reason: m.ask_bad_with_faces({}, { locale: 'hi' }) },
          { locale: 'hi' },
        ),
      );
    await tap('Copy');
    await expect.poll(() => navigator.clipboard.readText()).toContain('/hi/consent/#');
  });

  it('the names to pick from follow a switch', async () => {
    await open('/app/practice/', samples());
    await tap('Start practising');
    await meetNewPeople();
    await tap('Pick from a few names');
    await tap('Language');
    await tap('हिन्दी');
    await sees(button('आशा'));
  });
});

it('a Back arrow returns to where the user came from, and past a form that was saved', async () => {
  await open('/app/today/', [sam({ onTodaysList: true })]);
  await goto('/app/person/#sam');
  await tap('Edit details');
  await tap('More cues');
  await fill('Hair', 'grey');
  await tap('Save');
  await sees(heading('Sam'));
  await tap('Back');
  await sees(heading('Today'));

  window.camera.failure = 'NotAllowedError';
  await tap('Whisper');
  await tap('Help');
  await tap('Back');
  await sees(heading('Whisper mode'));
});

describe('with large text on a 320×568 screen', () => {
  const LARGE = chosenSettings({ biggerText: true });
  const isUncovered = (element, down = 0.5) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height * down));
  };

  it('empty People shows "Add someone", and the tab labels stand apart', async () => {
    await page.viewport(320, 568);
    await open('/app/', [LARGE]);
    await sees(button('Add someone'));
    await picture('small empty');
    await expect.poll(() => isUncovered(button('Add someone').element())).toBe(true);
    const labels = [...document.querySelectorAll('nav[aria-label=Main] a')].map((tab) => {
      const range = new Range();
      range.selectNode(tab.lastChild);
      return range.getBoundingClientRect();
    });
    for (const [at, { left }] of labels.slice(1).entries())
      expect(left - labels[at].right).toBeGreaterThan(5);
  });

  it('the photo step shows the oval and "Take photo"', async () => {
    await page.viewport(320, 568);
    await open('/app/add/#sam/photos', [draft('Sam', { agreed: true }), LARGE]);
    show(face(SAM));
    await expect.element(button('Take photo')).toBeEnabled();
    await picture('small photos');
    await expect.poll(() => isUncovered(button('Take photo').element(), 0.9)).toBe(true);
    expect(isUncovered(document.querySelector('.oval'))).toBe(true);
  });
});
