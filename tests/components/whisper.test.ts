import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { page } from 'vitest/browser';
import { faceModels } from '$lib/engines/face/face-models.svelte';
import { axis, resembling } from '../support/readings';
import { chosenSettings, draft, faceOf, photos, samples, unasked } from '../support/records';
import { face, holdPhotos, show } from './stand-ins/face-reader';
import { auditStates } from './support/audit';
import {
  alert,
  button,
  buzzes,
  caption,
  dialog,
  field,
  framesPass,
  goto,
  heading,
  lacks,
  open,
  reads,
  savesDone,
  sees,
  setClock,
  shows,
  spoken,
  tap,
  text,
  tick,
} from './support/screen';
import {
  ana,
  ANA,
  announced,
  LINE,
  nameSam,
  NOBODY,
  raj,
  RAJ,
  rings,
  sam,
  SAM,
  TWO_SHORT,
  watch,
} from './support/whisper';

describe('either side of a threshold', () => {
  it.each([
    [0.54, 'No match'],
    [0.56, 'Could be Sam?'],
    [0.6, 'Could be Sam?'],
  ])('a face that scores %f stays at "%s", in silence', async (score, words) => {
    await watch([sam()]);
    show(face(resembling(1, score)));
    await reads(caption(), words);
    await framesPass(25);
    await reads(caption(), words);
    expect(spoken()).toEqual([]);
  });

  it('a face that scores 0.62 is named', async () => {
    await watch([sam()]);
    show(face(resembling(1, 0.62)));
    await expect.poll(spoken).toEqual([LINE]);
  });

  it.each([
    ['in Settings', () => [sam(), chosenSettings({ strictness: 'careful' })]],
    ['for Sam alone', () => [sam({ strictness: 'careful' })]],
  ])('but not with Careful %s', async (_, records) => {
    await watch(records());
    show(face(resembling(1, 0.62)));
    await reads(caption(), 'Could be Sam?');
    await framesPass(25);
    await reads(caption(), 'Could be Sam?');
  });
});

it('holds somebody at Could be when asked to', async () => {
  await open('/app/person/#sam', [sam()]);
  await tick('Hold at Could be');
  show(face(SAM));
  await tap('Whisper');
  await reads(caption(), 'Could be Sam?');
  await framesPass(25);
  await reads(caption(), 'Could be Sam?');
});

it('in event mode names nobody off the list', async () => {
  await open('/app/today/', [sam(), raj({ onTodaysList: true })]);
  await tick('Only look for these people');
  await savesDone();
  await tap('Whisper');
  await sees(text('Event mode: looking for 1 person'));
  await sees(text('Recognised on this phone only'));
  for (const fingerprint of [SAM, NOBODY]) {
    show(face(fingerprint));
    await framesPass(25);
    await reads(caption(), 'No match');
  }
  show(face(RAJ));
  await shows(caption(), "On today's list");
  await expect.poll(announced).toContain('Raj');
  await expect.poll(spoken).toEqual(['Raj, from the river path.']);
});

it('with "Speak in groups" on, names the one who talks', async () => {
  await watch([sam(), ana(), chosenSettings({ speakInGroups: true })]);
  show(face(SAM, { x: 0.42, size: 0.1 }), face(ANA, { x: 0.58, size: 0.1, talks: true }));
  await expect.poll(spoken).toEqual(['On your right: Ana, your dentist.']);
  expect(rings('maybe').map((ring) => ring.textContent.trim())).toEqual(['Could be Sam?']);
});

it('turns speech into a buzz in quiet hours that run across midnight', async () => {
  setClock('2026-03-11T00:10+05:30');
  await open('/app/settings/output/', [sam(), raj()]);
  await tick('Use quiet hours');
  await savesDone();
  show(face(SAM));
  await tap('Whisper');
  await shows(caption(), LINE);
  await sees(text('Quiet hours'));
  await expect.poll(buzzes).toEqual([TWO_SHORT]);
  expect([spoken(), announced()]).toEqual([[], '']);

  setClock('2026-03-11T07:00+05:30');
  show(face(RAJ));
  await expect.poll(spoken).toEqual(['Raj, from the river path.']);
});

it('keeps the day on which somebody was last seen, if asked to', async () => {
  setClock('2026-03-11T00:10+05:30');
  await open('/app/person/#sam', [sam()]);
  await tick('Last seen');
  show(face(SAM));
  await tap('Whisper');
  await shows(caption(), LINE);
  await goto('/app/person/#sam');
  await sees(text('Last seen on 11 March 2026'));
});

it('turns a wrong name into a suggestion', async () => {
  await nameSam();
  await tap('Wrong person?');
  await tap("That wasn't Sam");
  await tap('Hold Sam at “Could be”');
  await sees(text('Sam now stays at “Could be”.'));
  await tap('Close');
  await goto('/app/person/#sam');
  await sees(text('Somebody was mistaken for Sam once.'));
  await expect.element(field('Hold at Could be')).toBeChecked();
});

it('puts the ring on the face with either camera, cropped or rotated', async () => {
  // The preview fills its box, so a frame's sides are cropped away.
  async function expectRingAt(share, [frameWidth, frameHeight]) {
    const gap = () => {
      const view = document.querySelector('video').getBoundingClientRect();
      const shownWidth = frameWidth * Math.max(view.width / frameWidth, view.height / frameHeight);
      const { x, width } = rings('confident')[0].getBoundingClientRect();
      return Math.abs(x + width / 2 - (view.x + view.width / 2 + (share - 0.5) * shownWidth));
    };
    await expect.poll(gap).toBeLessThan(2);
  }

  await window.camera.show([], [480, 640]);
  await watch([sam()]);
  show(face(SAM, { x: 0.35 }));
  await expectRingAt(0.35, [480, 640]);

  await tap('Switch camera');
  await tick('Front');
  await tap('Done');
  await expect.poll(() => getComputedStyle(document.querySelector('video')).scale).toBe('-1 1');
  await expectRingAt(0.65, [480, 640]);
  for (let node = rings('confident')[0].querySelector('.name'); node; node = node.parentElement) {
    const { scale, transform } = getComputedStyle(node);
    expect(`${scale} ${transform}`, 'the label is not mirrored').not.toMatch(/^-|\(-/);
  }

  await page.viewport(844, 390);
  await window.camera.show([], [640, 480]);
  await expectRingAt(0.65, [640, 480]);
});

describe('a camera that fails', () => {
  it.each([
    ['NotAllowedError', 'blocked'],
    ['NotFoundError', 'No camera'],
    ['NotReadableError', 'Another app'],
    ['AbortError', "couldn't start"],
  ])('with %s says why, and offers the demo and a retry', async (failure, words) => {
    window.camera.failure = failure;
    await open('/app/', [sam()]);
    await tap('Whisper');
    await shows(alert(), words);
    await sees(button('Use the demo camera'));
    window.camera.failure = undefined;
    await tap('Try again');
    await sees(caption());
  });

  it('while it runs says that it has stopped', stopCamera);
});

async function stopCamera() {
  await watch([sam()]);
  window.camera.tracks.at(-1).dispatchEvent(new Event('ended'));
  await shows(alert(), 'has stopped');
}

const afterNaming =
  (...taps) =>
  async () => {
    await nameSam();
    show();
    for (const name of taps) await tap(name);
    await sees(dialog());
  };

it('gives a ring to each of eight faces', async () => {
  await watch([sam()]);
  show(
    ...Array.from({ length: 8 }, (_, at) =>
      face(axis(20 + at), { x: 0.35 + 0.1 * (at % 4), y: at < 4 ? 0.3 : 0.7, size: 0.08 }),
    ),
  );
  await expect.poll(() => rings('no-match').length).toBe(8);
});

it('repeats no line when it is left and opened again', async () => {
  await nameSam();
  await expect.poll(spoken).toEqual([LINE]);
  await framesPass(3);
  await tap('Leave Whisper mode');
  await tap('Whisper');
  await shows(caption(), LINE);
  await framesPass(15);
  expect(spoken()).toEqual([LINE]);
});

it('"Read this page" leaves out a never-whisper person, and reads the rest', async () => {
  await nameSam([sam({ neverWhisper: true })]);
  await tap('Read this page');
  await expect.poll(spoken).toContain('Pocket mode');
  expect(spoken().join()).not.toContain('Sam');
});

describe('"Read this page"', () => {
  const QUIET = chosenSettings({ quietHours: true, quietFrom: '07:00' });

  it('in quiet hours leaves out all that is about the person, and says why', async () => {
    await nameSam([sam({ whereMet: 'The lift' }), QUIET]);
    await tap('Read this page');
    await expect.poll(spoken).toContain('Pocket mode');
    expect(spoken()).toContain('Not spoken: Quiet hours.');
    expect(spoken().join()).not.toMatch(/Sam|lift/);
  });

  it("in Braille mode doesn't speak the Braille line", async () => {
    await nameSam([sam(), chosenSettings({ braille: true })], { heard: false });
    await tap('Read this page');
    await expect.poll(spoken).toContain('Pocket mode');
    await sees(button('Read this page'));
    expect(spoken().join()).not.toMatch(/Sam|earbud/);
  });

  it.each(['Who was that?', 'Wrong person?'])(
    'names nobody from "%s" in front of a stranger',
    async (name) => {
      await nameSam();
      await expect.poll(spoken).toEqual([LINE]);
      await tap(name);
      show(face(NOBODY));
      await framesPass(15);
      await tap('Read this page', dialog());
      await expect.poll(spoken).toContain('Close');
      expect(spoken()).toContain('Not spoken: another face is in view.');
      expect(spoken().slice(1).join()).not.toContain('Sam');
    },
  );
});

describe('the screen', () => {
  const controls = () =>
    [...document.querySelectorAll('.controls button')].map((one) => one.textContent.trim());

  it('shows a control only while it can act, and keeps the focus when one goes', async () => {
    await watch([sam()]);
    expect(controls()).toEqual(['Pocket mode']);
    show(face(SAM));
    await expect
      .poll(controls)
      .toEqual(['Say that again', 'Wrong person?', 'Who was that?', 'Pocket mode']);
    button('Say that again').element().focus();
    show(face(NOBODY));
    await lacks(button('Say that again'));
    await expect.element(heading('Whisper mode')).toHaveFocus();
  });

  it('shows the most pressing note alone, and the rest on request', async () => {
    await withManyNotes();
    await lacks(text('Quiet hours'));
    await tap('Why Halo may stay silent');
    await shows(dialog(), /Paused.*Quiet hours.*No earbud check yet/);
  });

  it.each([
    ['nobody', () => [], 'Add someone'],
    ['only sample people', samples, 'Add someone'],
    ['nobody with photos', () => [unasked('Sam')], 'Pick somebody to photograph'],
  ])('with %s offers the next step, and starts no camera or model', async (_, records, step) => {
    const [load, ask] = [
      vi.spyOn(faceModels, 'load'),
      vi.spyOn(navigator.mediaDevices, 'getUserMedia'),
    ];
    await open('/app/whisper/', records());
    await sees(button(step));
    expect([load.mock.calls, ask.mock.calls]).toEqual([[], []]);
    await tap('Use the demo camera');
    await sees(caption());
  });
});

async function withManyNotes() {
  const settings = chosenSettings({ paused: true, quietHours: true, quietFrom: '07:00' });
  await watch([sam(), settings], { heard: false });
  await sees(button('Paused. Tap to resume'));
}

it('with no voice, "Say that again" says so and buzzes', async () => {
  await nameSam();
  await expect.poll(spoken).toEqual([LINE]);
  window.outputs.voices = window.outputs.voices.slice(1);
  await tap('Say that again');
  await shows(caption(), 'Not spoken: no voice for this language.');
  await expect.poll(buzzes).toEqual([TWO_SHORT]);
});

it('names nobody behind a dialog', async () => {
  await watch([sam()]);
  await tap('Language');
  show(face(SAM));
  await framesPass(25);
  expect([spoken(), rings()]).toEqual([[], []]);
  await tap('Close');
  await expect.poll(spoken).toEqual([LINE]);
});

it('marks a reported name in "Who was that?", and no longer repeats it', async () => {
  await nameSam();
  await tap('Wrong person?');
  await tap("That wasn't Sam");
  await tap('Use Careful strictness for Sam');
  await sees(text('Halo is now Careful with Sam.'));
  await tap('Close');
  await lacks(button('Say that again'));
  await tap('Who was that?');
  await shows(dialog().getByRole('listitem'), 'You said this was wrong');
});

it('on the demo camera with no samples stored, promises no report', async () => {
  show(face(SAM));
  await open('/app/whisper/#demo');
  await shows(caption(), /Could be (Asha|Raj|Mei)/);
  await tap('Wrong person?');
  await shows(dialog(), 'This is only the demo, so nothing is kept.');
  await expect.element(dialog()).not.toHaveTextContent('keeps a note');
});

describe('while fingerprints are being remade', () => {
  const imported = () => [
    sam({ face: faceOf() }),
    photos('sam', document.createElement('canvas').toDataURL('image/jpeg')),
  ];

  it('nobody is named, and the screen says that it is getting ready', async () => {
    const release = holdPhotos();
    onTestFinished(release);
    await open('/app/', [...imported(), raj({ face: faceOf(resembling(1, 0.9)) })]);
    show(face(SAM));
    await tap('Whisper');
    await sees(text('Getting ready on your phone…'));
    await framesPass(30);
    expect([spoken(), rings()]).toEqual([[], []]);
    release();
    await reads(caption(), 'Could be Sam?');
    await framesPass(25);
    expect(spoken()).toEqual([]);
  });

  it('no look-alike check is passed', async () => {
    const release = holdPhotos();
    onTestFinished(release);
    const twin = draft('Tom', { agreed: true, face: faceOf(...Array(3).fill(resembling(1, 0.9))) });
    show(face(SAM));
    await open('/app/add/#tom/cues', [...imported(), twin]);
    await sees(text('Getting ready on your phone…'));
    await expect.element(button('Add Tom')).toBeDisabled();
    release();
    await shows(alert(), 'Tom looks very like Sam');
    await expect.element(button('Add Tom')).toBeEnabled();
  });
});

it('opens an ended camera again when the page comes back', async () => {
  await stopCamera();
  document.dispatchEvent(new Event('visibilitychange'));
  await reads(caption(), 'No face in view');
});

auditStates({
  'somebody named': () => nameSam([sam({ whereMet: 'The lift' })]),
  'Who was that?': afterNaming('Who was that?'),
  'Wrong person?': afterNaming('Wrong person?'),
  'a wrong name reported': () =>
    afterNaming('Wrong person?', "That wasn't Sam")().then(() =>
      sees(text('mistaken for Sam once.')),
    ),
  'picking a camera': afterNaming('Switch camera'),
  'pocket mode': afterNaming('Pocket mode'),
  'picking a language': afterNaming('Language'),
  'a camera that has stopped': stopCamera,
  'every status note': () => withManyNotes().then(() => tap('Why Halo may stay silent')),
  'nobody to recognise': () => open('/app/whisper/').then(() => sees(button('Add someone'))),
});
