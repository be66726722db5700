import { expect, it, vi } from 'vitest';
import { page } from 'vitest/browser';
import { m } from '$lib/paraglide/messages';
import { chosenSettings, person } from '../support/records';
import { auditStates } from './support/audit';
import {
  alert,
  button,
  buzzes,
  dialog,
  field,
  fill,
  lacks,
  open,
  pick,
  reopen,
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
import { sam, THREE_SHORT } from './support/whisper';

const VOICE = 'Voice for English';

it('a buzz code can be tried', async () => {
  await open('/app/settings/output/');
  await tap("Test. Three short: on today's list");
  expect(buzzes()).toEqual([THREE_SHORT]);
});

it('a voice, its speed and its volume take effect at once, and are kept', async () => {
  window.outputs.voices.push({
    lang: 'en-US',
    name: 'Cloud',
    voiceURI: 'cloud',
    localService: false,
  });
  await open('/app/settings/voice/');
  await fill('Speed', '0.7');
  await fill('Volume', '0.4');
  await pick(VOICE, 'cloud');
  await tap('Cancel', dialog());
  await savesDone();
  await tap('Hear it');
  await expect.poll(spokenLines).toMatchObject([{ rate: 0.7, volume: 0.4, voice: 'Local en-GB' }]);

  await pick(VOICE, 'cloud');
  await tap('Use this voice', dialog());
  await expect.element(field(VOICE)).toHaveValue('cloud');
  await reopen();
  await tap('Hear it');
  await expect
    .poll(() => spokenLines()[1])
    .toMatchObject({ rate: 0.7, volume: 0.4, voice: 'Cloud' });
});

it('a browser that lists no voices may choose one, once that is accepted', async () => {
  await open('/app/settings/voice/');
  await sees(field(VOICE));
  window.outputs.voices = [];
  speechSynthesis.dispatchEvent(new Event('voiceschanged'));
  await sees(text("This browser doesn't list its voices"));
  await pick(VOICE, "The browser's own choice");
  await tap('Use this voice', dialog());
  await lacks(text("This browser doesn't list its voices"));
});

it('the front camera is mirrored in Whisper mode', async () => {
  await open('/app/settings/recognition/', [sam()]);
  await tick('Front');
  await savesDone();
  await tap('Whisper');
  await expect.poll(() => getComputedStyle(document.querySelector('video')).scale).toBe('-1 1');
});

it('"Show this" speaks the language of its reader, and leaves that of the app alone', async () => {
  await visit('/app/show/');
  await tick('ગુજરાતી');
  await shows(page.getByRole('article'), 'મને ચહેરા ઓળખવામાં');
  await tap(m.hear_it({}, { locale: 'gu' }));
  await expect.poll(spokenLines).toMatchObject([{ lang: 'gu-IN' }]);
});

it('Settings fits one screen, and leaves the wipe to Your data', async () => {
  await open('/app/settings/');
  await sees(button('Advanced'));
  await lacks(button('Wipe now'));
  await document.fonts.ready;
  expect(document.documentElement.scrollHeight).toBe(innerHeight);
});

async function openSheet() {
  await open('/app/settings/enhanced/');
  await tap('See what would leave');
  await sees(dialog());
}

it('offline, or with too long a line, Enhanced mode says so and Halo works as before', async () => {
  const enhanced = { kind: 'enhanced', value: { on: true, cloudWriter: false } };
  await open('/app/person/edit/#sam', [person('Sam', { note: 'your neighbour' }), enhanced]);
  await tap('What Halo will say');
  await sees(button('Translate into हिन्दी'));
  await lacks(button('Ask the cloud writer'));

  vi.spyOn(navigator, 'onLine', 'get').mockReturnValue(false);
  await tap('Translate into हिन्दी');
  await shows(alert(), 'You are offline');
  await fill('What Halo will say', 'क'.repeat(130));
  await tap('Translate into English');
  await shows(alert(), 'too long to send');
  await tap('Hear it');
  await expect.poll(spoken).toHaveLength(1);
});

auditStates({
  'picture menus': () =>
    open('/app/settings/', [chosenSettings({ pictureMenus: true })]).then(() =>
      sees(button('Your data')),
    ),
  async 'asking before a wipe'() {
    await open('/app/settings/');
    await tap('Your data');
    await tap('Wipe now');
    await sees(dialog());
  },
  'what would leave in Enhanced mode': openSheet,
});
