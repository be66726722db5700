import { expect, it, vi } from 'vitest';
import { page } from 'vitest/browser';
import { packAudio } from '$lib/engines/transcription/audio';
import { playerFor } from '$lib/platform/device/sound/players';
import { hush } from '$lib/platform/device/sound/sound-queue';
import { person } from '../support/records';
import { auditStates } from './support/audit';
import {
  alert,
  button,
  dialog,
  fill,
  lacks,
  open,
  region,
  reopen,
  sees,
  shows,
  tap,
  text,
  tick,
} from './support/screen';

const NOTE = 'After his surgery he took up yoga. His daughter starts college in Pune.';
const DICTATION = `${'he is worried about his knee and '.repeat(12)}they move to Leeds`;

async function write(note) {
  await open('/app/person/write/#sam', [person('Sam')]);
  await fill('Your note', note);
  await tap('Save');
  await sees(region('What do you remember?'));
}

it('opens a typed note on its own words, which close for a try at the questions', async () => {
  await write(NOTE);
  await reopen();
  await sees(text(NOTE));
  await sees(text('After his surgery he took up ____.').first());
  await lacks(text('too long to ask about'));
  await tap('Your note');
  await expect.element(document.querySelector('main')).not.toHaveTextContent(/yoga|Pune/);
});

it.each([
  ['a call', () => playerFor('notes').pause()],
  ['a lost earbud', hush],
])('after %s, nothing can resume the sound of a conversation', async (_, interrupt) => {
  const at = Date.now();
  const segments = [{ id: '1', start: 0, end: 12, confidence: 0, words: [] }];
  const note = {
    kind: 'recorded',
    at,
    yes: { at, byGuardian: false },
    ending: 'stopped',
    told: true,
    segments,
  };
  await open('/app/person/note/#sam/talk', [
    person('Sam'),
    { kind: 'note', id: 'sam/talk', value: note },
    { kind: 'audio', id: 'sam/talk/1', bulky: true, value: packAudio(new Float32Array(192_000)) },
  ]);
  const play = page.getByRole('button', { name: /^Play 0:00/ });
  await play.click();
  await expect.poll(() => playerFor('notes').currentTime).toBeGreaterThan(0);
  interrupt();
  await sees(play);
  expect([playerFor('notes').src, alert().query()]).toEqual(['', null]);
});

it('a dialog neither covers nor dims the recording indicator', async () => {
  const { stream } = new AudioContext().createMediaStreamDestination();
  vi.spyOn(navigator.mediaDevices, 'getUserMedia').mockResolvedValue(stream);
  await open('/app/person/record/#sam', [person('Sam')]);
  await tick('Another language');
  await tick('Everybody here said yes');
  await tap('Record without text');
  await sees(button('Stop recording'));
  await page.viewport(568, 320);
  await tap('Language');
  const [indicator, sheet] = [document.querySelector('p.on'), dialog().element()];
  expect(sheet.getBoundingClientRect().top).toBeGreaterThan(
    indicator.getBoundingClientRect().bottom,
  );
  expect(getComputedStyle(sheet, '::backdrop').backgroundColor).toBe('rgba(0, 0, 0, 0)');
  await tap('Close');
  await tap('Stop recording');
  await shows(alert(), 'heard no speech');
});

auditStates({
  'a typed note': () => write(NOTE),
  async 'dictation that is too long to ask about'() {
    await write(DICTATION);
    await sees(text('Put a full stop after each sentence'));
  },
});
