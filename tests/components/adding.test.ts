import { describe, expect, it, vi } from 'vitest';
import { page } from 'vitest/browser';
import { m } from '$lib/paraglide/messages';
import { axis, resembling, viewOf } from '../support/readings';
import { draft, faceOf, person, samples } from '../support/records';
import { face, show } from './stand-ins/face-reader';
import { auditStates } from './support/audit';
import {
  alert,
  button,
  caption,
  dialog,
  field,
  fill,
  framesPass,
  goto,
  heading,
  lacks,
  link,
  open,
  reads,
  reopen,
  sees,
  setClock,
  shows,
  spoken,
  spokenLines,
  tap,
  text,
  tick,
} from './support/screen';

const NEIGHBOUR = { note: 'your neighbour' };
const openStep = (step, more) =>
  open(`/app/add/#sam/${step}`, [draft('Sam', { ...NEIGHBOUR, ...more })]);

async function takePhotos(fingerprint) {
  for (const count of [1, 2, 3]) {
    show(face(viewOf(fingerprint, count)));
    await tap('Take photo');
    await sees(text(new RegExp(`${count} photos? taken`)));
  }
}

async function withoutName() {
  await open('/app/add/');
  await tap('Continue');
  await sees(text('Write their name.'));
}

async function handOver(records = []) {
  await open('/app/add/#sam/yes', [draft('Sam', NEIGHBOUR), ...records]);
  await tap('Hand the phone to Sam');
  await reads(page.getByRole('blockquote'), 'Sam, your neighbour.');
}

it('asks for a name before it goes on', async () => {
  await withoutName();
  await expect.element(field('Name')).toHaveFocus();
});

it('says the daily limit before anybody is asked', async () => {
  setClock('2026-03-10T12:00');
  const four = { kind: 'additions', value: Array(4).fill('2026-03-10') };
  await open('/app/add/#sam/cues', [
    draft('Sam', { agreed: true, face: faceOf(axis(1), axis(1), axis(1)) }),
    four,
  ]);
  await tap('Add Sam');
  await tap('Back to People');
  await tap('Add someone');
  await fill('Name', 'Tom');
  await lacks(text('faces today'));
  await tap('Continue');
  await sees(heading('How do you know Tom?'));
  await tap('Continue');
  await sees(text('You have added 5 faces today'));
  await tap('Save without a face');
  await sees(heading('Tom is added'));
});

it('keeps a half-filled form through a switch of language, and reads it out in its scripts', async () => {
  await open('/app/add/#sam/name');
  await fill('Name', 'Sam');
  await tap('Language');
  await tap('हिन्दी');
  await expect.element(field('नाम')).toHaveValue('Sam');
  await tap('यह पेज पढ़कर सुनाएँ');
  await expect
    .poll(() => spokenLines().slice(1, 4))
    .toMatchObject([
      { text: m.name_title({}, { locale: 'hi' }), lang: 'hi-IN' },
      { text: 'नाम', lang: 'hi-IN' },
      { text: 'Sam', lang: 'en-GB' },
    ]);
});

describe('the hand-over', () => {
  it('shows the line alone, and needs the tick, which outlasts a switch of language', async () => {
    await handOver(samples());
    await expect.element(button('I agree')).toBeDisabled();
    await lacks(button('People'));
    await tick("I'm Sam, and I agree");
    await tap('ગુજરાતી');
    await expect.element(page.getByRole('checkbox', { name: 'હું Sam છું' })).toBeChecked();
  });

  it('deletes the draft on a No', async () => {
    await handOver(samples());
    await tap('No');
    await sees(text('Please hand the phone back'));
    await tap('I have my phone back');
    await sees(link(/Asha/));
    await lacks(page.getByText('Sam', { exact: true }));
  });

  it('also covers the restore screen', async () => {
    await handOver();
    await goto('/app/restore/');
    await sees(button('I agree'));
    await lacks(button('Choose the file'));
  });
});

it('warns of a look-alike, and holds both at Maybe even after one is removed', async () => {
  await open('/app/add/#bea/photos', [
    person('Ana', { face: faceOf(axis(1)) }),
    draft('Bea', { agreed: true }),
  ]);
  await takePhotos(resembling(1, 0.9));
  await tap('Continue');
  await shows(alert(), 'Bea looks very like Ana');
  await tap('Add Bea');
  await tap('Back to People');
  await link(/Bea/).click();
  await tap('Remove Bea');
  await tap('Remove Bea', dialog());
  await shows(link(/Ana/), 'Looks like somebody else');

  show(face(axis(1)));
  await tap('Whisper');
  await reads(caption(), 'Could be Ana?');
  await framesPass(25);
  await reads(caption(), 'Could be Ana?');
  expect(spoken()).toEqual([]);
});

it('says that the disk is full, adds nobody, and retries over a dropped connection', async () => {
  await openStep('cues', { agreed: true });
  await sees(button('Add Sam'));
  const { put } = IDBObjectStore.prototype;
  let connection;
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, slot) {
    connection = this.transaction.db;
    if (slot === 'manifest') throw new DOMException('', 'QuotaExceededError');
    return put.call(this, value, slot);
  });
  vi.spyOn(console, 'error').mockImplementation(() => {});
  await tap('Add Sam');
  await shows(alert(), 'out of space');
  await lacks(heading('Sam is added'));

  full.mockRestore();
  connection.close();
  await tap('Try again');
  await sees(heading('Sam is added'));
});

it('fills in the fields from one sentence, typed or dictated, and writes the line', async () => {
  let microphone;
  vi.stubGlobal('SpeechRecognition', function () {
    return {
      start() {
        (microphone = Object.assign(this)).onstart();
      },
      abort() {},
    };
  });
  await open('/app/add/');

  await tap('Dictate: Say it all at once');
  await shows(dialog(), 'may send the audio to its maker');
  await tap('Cancel');
  expect(microphone, 'a no starts nothing').toBeUndefined();

  await tap('Dictate: Say it all at once');
  await tap('Start dictation');
  await sees(text('Listening…'));
  const transcript = 'my neighbour sam he wears a green parka we met at the library';
  microphone.onresult({ results: [[{ transcript }]] });
  await tap('Stop dictation');
  await expect.element(field('Name')).toHaveValue('Sam');
  await tap('Edit the details');
  await expect.element(field('Clothes')).toHaveValue('he wears a green parka');
  await expect.element(field('Where you met')).toHaveValue('we met at the library');

  await tap('More cues');
  await tap('Dictate: Voice');
  await sees(button('Stop dictation'));
  microphone.onerror({ error: 'not-allowed' });
  await shows(alert(), 'The microphone is blocked');
  await expect.element(field('Voice')).toHaveFocus();

  await fill('Name', 'Samuel');
  await fill('Hair', '<b>bald</b>');
  await fill('Say it all at once', 'Sam, my dentist, grey ponytail');
  await expect.element(field('Name')).toHaveValue('Samuel');
  await sees(button('Sam'));
  await expect.element(field('Hair')).toHaveValue('<b>bald</b>, grey ponytail');
  await expect.element(field('Clothes')).toHaveValue('');

  await tap('Continue');
  await sees(heading('How do you know Samuel?'));
  await tap('What Halo will say');
  await expect.element(field('What Halo will say')).toHaveValue('Samuel, your dentist.');
});

it('replaces what a sentence filled in when it is corrected after a visit to the next step', async () => {
  await open('/app/add/');
  await fill('Say it all at once', 'Sam, red cap');
  await tap('Continue');
  await sees(heading('How do you know Sam?'));
  await reopen();
  await tap('Back');
  await fill('Say it all at once', 'Sam, blue cap');
  await tap('Edit the details');
  await expect.element(field('Clothes')).toHaveValue('blue cap');
});

const askBy = (way) => async () => {
  await openStep('yes');
  await tap(way);
  await sees(dialog());
};

auditStates({
  'a name that is missing': withoutName,
  'the note': () => openStep('note').then(() => tap('What Halo will say')),
  'the ways to ask': () => openStep('yes').then(() => sees(button('Hand the phone to Sam'))),
  'vouching for a yes': askBy('They already said yes'),
  'asking by link': askBy('Ask by link or QR code'),
  'the agreement': () => handOver().then(() => tick("I'm Sam, and I agree")),
  async 'handing the phone back'() {
    await handOver();
    await tick("I'm Sam, and I agree");
    await tap('I agree');
    await sees(button('I have my phone back'));
  },
  'three photos': () => openStep('photos', { agreed: true }).then(() => takePhotos(axis(1))),
  'the cues': () => openStep('cues', { agreed: true }).then(() => fill('Clothes', 'green parka')),
  async added() {
    await openStep('cues', { agreed: true });
    await tap('Add Sam');
    await sees(heading('Sam is added'));
  },
});
